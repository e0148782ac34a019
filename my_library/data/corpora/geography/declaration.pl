% What GeoQuery's facts mean. A facts file that declares no types is read under this declaration.

:- type(state).
:- type(city, qualified).
:- type(river).
:- type(lake).
:- type(place).
:- type(mountain).
:- type(country).
:- also_names(place, mountain).
:- subtype(capital, city).
:- trailing_word(river).
:- alias('new york city', 'new york', city).

:- table(state(state, name, name, number, number)).
:- table(city(state, name, name, number)).
:- table(river(river, number, [state])).
:- table(lake(lake, number, [state])).
:- table(border(state, name, [state])).
:- table(highlow(state, name, name, number, name, number)).
:- table(mountain(state, name, name, number)).
:- table(country(country, number, number)).
:- table(road(name, [name])).

:- superlative(largest, size, max).
:- superlative(smallest, size, min).
:- superlative(highest, elevation, max).
:- superlative(lowest, elevation, min).
:- superlative(longest, len, max).
:- superlative(shortest, len, min).

:- unit(population, people).
:- unit(density, 'people per square mile').
:- unit(len, km).
:- unit(elevation, m).
:- unit(area, 'square miles').
:- unit(area, lake, 'square km').
:- unit(area, country, 'square km').
:- unit(density, country, 'people per square km').
:- unit(size, state, 'square miles').
:- unit(size, lake, 'square km').
:- unit(size, country, 'square km').
:- unit(size, city, people).
:- unit(size, river, km).
:- unit(size, place, m).
:- unit(size, mountain, m).

qualifier(State, Code) :- state(State, Code, _, _, _).

state(State) :- state(State, _, _, _, _).
% The table of cities lacks some capitals.
city(cityid(Name, Code)) :- city(_, Code, Name, _).
capital(State, cityid(Name, Code)) :- state(State, Code, Name, _, _).
capital(City) :- capital(_, City).

high_point(State, placeid(Name, Code)) :- highlow(State, Code, Name, _, _, _).
high_point(Country, Place) :- country(Country), highest(Place, place(Place)).
low_point(State, placeid(Name, Code)) :- highlow(State, Code, _, _, Name, _).
low_point(Country, Place) :- country(Country), lowest(Place, place(Place)).

loc(cityid(Name, Code), State) :- city(State, Code, Name, _).
loc(mountainid(Name, Code), State) :- mountain(State, Code, Name, _).
loc(City, State) :- capital(State, City).
loc(River, State) :- river(River, _, State).
loc(Lake, State) :- lake(Lake, _, State).
loc(Place, State) :- high_point(State, Place), state(State).
loc(Place, State) :- low_point(State, Place), state(State).
loc(Thing, Country) :- entity(Thing), country(Country), \+ country(Thing).

traverse(River, State) :- river(River, _, State).
traverse(River, Country) :- river(River), country(Country).

next_to(State, Neighbour) :- border(State, _, Neighbour).
next_to(River, State) :- river(River, _, State).
next_to(State, River) :- river(River, _, State).

population(State, N) :- state(State, _, _, N, _).
population(cityid(Name, Code), N) :- city(_, Code, Name, N).
population(Country, N) :- country(Country, N, _).
area(State, N) :- state(State, _, _, _, N).
area(Lake, N) :- lake(Lake, N, _).
area(Country, N) :- country(Country, _, N).
density(Thing, N) :- population(Thing, People), area(Thing, Area), quotient(People, Area, N).
len(River, N) :- river(River, N, _).
elevation(placeid(Name, Code), N) :- highlow(_, Code, Name, N, _, _).
elevation(placeid(Name, Code), N) :- highlow(_, Code, _, _, Name, N).
elevation(mountainid(Name, Code), N) :- mountain(_, Code, Name, N).

size(City, N) :- city(City), population(City, N).
size(Thing, N) :- area(Thing, N).
size(Thing, N) :- len(Thing, N).
size(Thing, N) :- elevation(Thing, N).
% A number is its own size.
size(N, N) :- population(_, N).
size(N, N) :- area(_, N).
size(N, N) :- density(_, N).
size(N, N) :- len(_, N).
size(N, N) :- elevation(_, N).

major(City) :- city(City), population(City, N), greater(N, 150000).
major(River) :- len(River, N), greater(N, 750).
major(Lake) :- lake(Lake, N, _), greater(N, 750).

higher(X, Y) :- elevation(X, M), elevation(Y, N), greater(M, N).
lower(X, Y) :- higher(Y, X).
longer(X, Y) :- len(X, M), len(Y, N), greater(M, N).
shorter(X, Y) :- longer(Y, X).
