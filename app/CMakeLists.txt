trawl_library(demo USES core_domain core_html WITH PkgConfig::cpp-httplib Threads::Threads)
trawl_library(lines USES extract_walk discover_coverage discover_run discover_pages integrate_catalog integrate_search integrate_harvest)
trawl_library(server USES app_lines app_demo WITH PkgConfig::cpp-httplib PkgConfig::libsodium)
trawl_library(cli USES app_server core_input extract_training integrate_draft WITH PkgConfig::xlsxwriter PkgConfig::yaml-cpp)

add_executable(trawl main.cpp)
target_link_libraries(trawl PRIVATE app_cli)
add_dependencies(trawl trawl-render)
foreach(name discover extract classify integrate)
  add_custom_command(TARGET trawl POST_BUILD
    COMMAND ${CMAKE_COMMAND} -E create_symlink trawl $<TARGET_FILE_DIR:trawl>/${name})
endforeach()
