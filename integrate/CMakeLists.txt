trawl_library(mediate USES extract_schema core_store)
trawl_library(merge USES core_store)
trawl_library(query USES extract_explore integrate_mediate integrate_merge extract_records core_browser core_jobs WITH classify_forms)
