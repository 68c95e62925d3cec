trawl_library(base USES PkgConfig::fmt)
trawl_library(async USES core_base Threads::Threads)
trawl_library(text USES core_base PkgConfig::re2 WITH PkgConfig::icu-uc PkgConfig::icu-i18n ${STEMMER_LIBRARY})
trawl_library(url USES core_text WITH PkgConfig::libpsl PkgConfig::icu-uc)
trawl_library(net USES core_async core_url WITH PkgConfig::libcurl)
trawl_library(input USES core_net WITH core_domain PkgConfig::zlib PkgConfig::libbrotlidec ${CSV_LIBRARY})
trawl_library(html USES core_net WITH ${MYHTML_LIBRARY})
trawl_library(browser USES core_html core_domain WITH PkgConfig::openssl)
trawl_library(domain USES core_url WITH PkgConfig::yaml-cpp)
trawl_library(owl USES core_text WITH PkgConfig::serd-0 PkgConfig::pugixml)
trawl_library(learn USES core_base WITH core_text ${SVM_LIBRARY})
trawl_library(store USES core_async core_domain WITH PkgConfig::sqlite3)
trawl_library(jobs USES core_store core_net)

target_compile_definitions(core_base PRIVATE TRAWL_VERSION="${PROJECT_VERSION}")
file(GLOB_RECURSE embedded CONFIGURE_DEPENDS
  ${PROJECT_SOURCE_DIR}/domains/*.yaml ${PROJECT_SOURCE_DIR}/domains/*.model ${PROJECT_SOURCE_DIR}/domains/*.txt browser/*.js store/*.sql
  ${PROJECT_SOURCE_DIR}/discover/engines/*.yaml)
trawl_embed(core_base ${embedded})

file(GLOB render_sources CONFIGURE_DEPENDS browser/render/*.cpp)
add_executable(trawl-render ${render_sources})
target_link_libraries(trawl-render PRIVATE core_base Qt6::WebEngineWidgets)
