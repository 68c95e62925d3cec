# trawl_library(NAME [USES library...] [WITH library...])
# Makes a library of the sources in the folder NAME. USES shows in its headers; WITH does not.
function(trawl_library folder)
  cmake_parse_arguments(ARG "" "" "USES;WITH" ${ARGN})
  file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
  string(REPLACE "/" "_" name ${path})
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(${name} PUBLIC ${ARG_USES} PRIVATE ${ARG_WITH})
endfunction()

# trawl_embed(TARGET FILE...)
# Compiles files into TARGET, as the table behind core/base/embedded.h.
function(trawl_embed target)
  set(blobs "")
  set(rows "")
  foreach(file IN LISTS ARGN)
    file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${file})
    string(MAKE_C_IDENTIFIER "trawl_${path}" symbol)
    string(APPEND blobs
      "asm(R\"(.pushsection .rodata\n${symbol}: .incbin \"${file}\"\n${symbol}_end:\n.popsection)\");\n"
      "extern \"C\" const char ${symbol}[], ${symbol}_end[];\n")
    string(APPEND rows "  {\"${path}\", {${symbol}, ${symbol}_end}},\n")
    # The compiler cache does not see through .incbin, so the digest makes the source change with the file.
    file(SHA1 ${file} digest)
    string(APPEND blobs "static_assert(sizeof \"${digest}\");\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  endforeach()
  set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded_files.cpp)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT "#include \"core/base/embedded.h\"
@blobs@
std::span<const trawl::EmbeddedFile> trawl::embedded_files() {
static const EmbeddedFile files[] = {\n@rows@};
return files;
}
")
  target_sources(${target} PRIVATE ${source})
endfunction()
