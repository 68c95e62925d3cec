trawl_library(mediate USES classify_fields core_store core_owl)
trawl_library(merge USES core_store)
trawl_library(query USES extract_explore integrate_mediate integrate_merge extract_records core_browser core_jobs WITH classify_forms)
trawl_library(draft USES integrate_query classify_sources classify_interfaces WITH PkgConfig::yaml-cpp)
