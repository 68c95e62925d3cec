shows: name
open: '\pL.{1,80}'
usual_names_of: airports
