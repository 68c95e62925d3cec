trawl_library(engines USES core_net WITH core_domain PkgConfig::pugixml)
trawl_library(words USES core_domain)
trawl_library(crawl USES classify_interfaces classify_sources core_jobs)
trawl_library(run USES discover_engines discover_crawl WITH discover_words)
