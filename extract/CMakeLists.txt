trawl_library(schema USES core_learn core_html core_domain WITH PkgConfig::yaml-cpp)
trawl_library(explore USES extract_schema core_browser)
trawl_library(training WITH extract_schema)
trawl_library(records USES core_html core_domain WITH core_browser)
