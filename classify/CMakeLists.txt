trawl_library(forms USES core_html core_learn WITH core_domain)
trawl_library(sources USES extract_schema)
trawl_library(interfaces USES classify_forms extract_schema core_browser)
