find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS WebEngineWidgets)

foreach(package libcurl re2 sqlite3 yaml-cpp icu-uc icu-i18n libpsl openssl fmt pugixml cpp-httplib zlib
    libbrotlidec serd-0 xlsxwriter libsodium)
  pkg_check_modules(${package} REQUIRED IMPORTED_TARGET ${package})
endforeach()

# These ship no pkg-config file.
find_library(MYHTML_LIBRARY modest REQUIRED)
find_library(SVM_LIBRARY svm REQUIRED)
find_library(LINEAR_LIBRARY linear REQUIRED)
find_library(STEMMER_LIBRARY stemmer REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
