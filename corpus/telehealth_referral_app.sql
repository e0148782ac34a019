-- A remote care application: patients, clinicians, consultations, referrals between clinicians, and prescriptions.
CREATE TABLE patients (patient_id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, gender TEXT, state TEXT, insurance_type TEXT, birth_date DATE, registered_date DATE, primary_clinician_id INTEGER REFERENCES clinicians(clinician_id));
INSERT INTO patients SELECT i, first_name(), last_name(), pick('female','male'), pick('Ohio','Utah','Maine'), pick('private','public','uninsured'), day('1940-01-01','2005-01-01'), day('2019-01-01','2020-12-31'), whole(1,8) FROM n LIMIT 90;
CREATE TABLE specialties (specialty_id INTEGER PRIMARY KEY, specialty_name TEXT, standard_fee REAL);
INSERT INTO specialties VALUES (1,'Dermatology',120),(2,'Cardiology',180),(3,'Psychiatry',160),(4,'Nutrition',80);
CREATE TABLE clinicians (clinician_id INTEGER PRIMARY KEY, clinician_name TEXT, specialty_id INTEGER REFERENCES specialties(specialty_id), state TEXT, licensed_date DATE);
INSERT INTO clinicians SELECT i, nth(i,'Irene','Jonah','Keiko','Lamar','Mona')||' '||nth(i,'Stroud','Tell','Ulrich'), (i-1)%4+1, pick('Ohio','Utah','Texas'), day('1998-01-01','2018-01-01') FROM n LIMIT 14;
CREATE TABLE consultations (consultation_id INTEGER PRIMARY KEY, patient_id INTEGER REFERENCES patients(patient_id), clinician_id INTEGER REFERENCES clinicians(clinician_id), medium TEXT, status TEXT, minutes INTEGER, billed_amount REAL, copay REAL, booked_date DATE, visit_date DATE);
INSERT INTO consultations SELECT i, whole(1,84), whole(1,13), pick('video','video','phone','chat'), pick('attended','attended','attended','cancelled','no show'), whole(8,55), amount(60,240), pick(0,10,25), day('2021-01-01','2024-11-01'), NULL FROM n LIMIT 400;
UPDATE consultations SET visit_date=date(booked_date,'+'||whole(0,50)||' days');
CREATE TABLE referrals (referral_id INTEGER PRIMARY KEY, patient_id INTEGER REFERENCES patients(patient_id), referring_clinician_id INTEGER REFERENCES clinicians(clinician_id), receiving_clinician_id INTEGER REFERENCES clinicians(clinician_id), urgency TEXT, issued_date DATE, accepted_date DATE);
INSERT INTO referrals SELECT i, whole(1,80), whole(1,11), whole(3,14), pick('urgent','routine','routine'), day('2021-01-01','2024-11-01'), NULL FROM n LIMIT 170;
DELETE FROM referrals WHERE referring_clinician_id=receiving_clinician_id;
UPDATE referrals SET accepted_date=date(issued_date,'+'||whole(0,30)||' days') WHERE chance(0.8);
CREATE TABLE medicines (medicine_id INTEGER PRIMARY KEY, medicine_name TEXT, form TEXT, is_generic INTEGER, unit_price REAL);
INSERT INTO medicines SELECT i, nth(i,'Dermalin','Cardexa','Somnora','Vitaplex','Calmitol','Lipora','Zentrin','Ferrovia','Oxalen','Nuvexa'), nth(i,'cream','tablet','capsule'), i%2, amount(0.3,9) FROM n LIMIT 10;
CREATE TABLE prescriptions (prescription_id INTEGER PRIMARY KEY, consultation_id INTEGER REFERENCES consultations(consultation_id), medicine_id INTEGER REFERENCES medicines(medicine_id), quantity INTEGER, start_date DATE, end_date DATE);
INSERT INTO prescriptions SELECT consultation_id, consultation_id, whole(1,8), pick(14,28,56), visit_date, date(visit_date,'+'||whole(7,180)||' days') FROM consultations WHERE status='attended' AND chance(0.7);
