find_package(GTest REQUIRED)
include(GoogleTest)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(trawl-tests ${sources})
target_compile_options(trawl-tests PRIVATE -O0)
target_link_libraries(trawl-tests PRIVATE app_cli bench_web bench_browser_check GTest::gmock GTest::gtest_main)
add_dependencies(trawl-tests trawl)
gtest_discover_tests(trawl-tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} PROPERTIES TIMEOUT 180)

foreach(name api pages)
  add_test(NAME Web.${name} COMMAND node --test ${CMAKE_CURRENT_SOURCE_DIR}/web/${name}.test.js)
  set_tests_properties(Web.${name} PROPERTIES ENVIRONMENT TRAWL_PROGRAM=$<TARGET_FILE:trawl> TIMEOUT 400 COST 100)
endforeach()
