// The same run as table4_entity.
import 'table4_entity.jsonnet'
