trawl_library(web USES app_demo discover_words)

file(GLOB sources CONFIGURE_DEPENDS discovery/*.cpp)
add_executable(trawl-bench-discovery ${sources})
target_link_libraries(trawl-bench-discovery PRIVATE bench_web)
add_dependencies(trawl-bench-discovery trawl)
