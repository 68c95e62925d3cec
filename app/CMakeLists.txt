trawl_library(demo USES core_domain core_html WITH PkgConfig::cpp-httplib Threads::Threads)
trawl_library(cli USES core_input extract_training extract_walk discover_coverage discover_run discover_pages integrate_catalog integrate_search integrate_draft integrate_harvest app_demo WITH PkgConfig::xlsxwriter PkgConfig::yaml-cpp)

add_executable(trawl main.cpp)
target_link_libraries(trawl PRIVATE app_cli)
add_dependencies(trawl trawl-render)
foreach(name discover extract classify integrate)
  add_custom_command(TARGET trawl POST_BUILD
    COMMAND ${CMAKE_COMMAND} -E create_symlink trawl $<TARGET_FILE_DIR:trawl>/${name})
endforeach()
