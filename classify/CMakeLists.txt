trawl_library(forms USES extract_schema core_learn)
trawl_library(fields USES extract_schema)
trawl_library(sources USES classify_fields)
trawl_library(interfaces USES extract_explore classify_forms extract_schema core_browser)
