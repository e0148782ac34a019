import 'sql_scratch.jsonnet'
