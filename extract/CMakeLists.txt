trawl_library(schema USES core_learn core_html core_domain WITH PkgConfig::yaml-cpp)
trawl_library(explore USES extract_schema core_browser)
trawl_library(training WITH extract_schema extract_records)
trawl_library(records USES core_learn core_html core_domain WITH core_browser)
