trawl_library(web USES app_demo discover_words)
trawl_library(browser_check USES core_browser)

foreach(name discovery memory search submission topic)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_executable(trawl-bench-${name} ${sources})
  target_link_libraries(trawl-bench-${name} PRIVATE bench_web bench_browser_check integrate_search)
  add_dependencies(trawl-bench-${name} trawl)
endforeach()
