find_package(Boost REQUIRED)
find_package(glm REQUIRED)
find_package(LibArchive REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(OpenGL REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(TBB REQUIRED)
pkg_check_modules(Clipper REQUIRED IMPORTED_TARGET polyclipping)
pkg_check_modules(Models REQUIRED IMPORTED_TARGET stb tinygltf tinyobjloader)
pkg_check_modules(Icu REQUIRED IMPORTED_TARGET icu-uc)

# The core has no Qt resources, so the catalogue is compiled in as a string.
foreach(name Shapes Pieces Materials)
  string(TOLOWER ${name} stem)
  set(source ${PROJECT_SOURCE_DIR}/resources/catalogue/${stem}.json)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
  file(READ ${source} text)
  file(CONFIGURE OUTPUT generated/${stem}_json.h
       CONTENT "inline constexpr const char* k@name@Json = R\"json(@text@)json\";\n" @ONLY)
endforeach()

file(GLOB core_sources CONFIGURE_DEPENDS
     *.cpp geometry/*.cpp units/*.cpp model/*.cpp derive/*.cpp query/*.cpp edit/*.cpp dimension/*.cpp
     schedule/*.cpp drawing/*.cpp tools/*.cpp)
add_library(clearspan_core STATIC ${core_sources})
target_include_directories(clearspan_core PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(clearspan_core SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
target_compile_definitions(clearspan_core PRIVATE BOOST_ALLOW_DEPRECATED_HEADERS)
target_link_libraries(clearspan_core
  PUBLIC glm::glm
  PRIVATE Boost::headers nlohmann_json::nlohmann_json OpenGL::GLU PkgConfig::Clipper TBB::tbb)

file(GLOB_RECURSE io_sources CONFIGURE_DEPENDS io/*.cpp)
add_library(clearspan_io STATIC ${io_sources})
target_link_libraries(clearspan_io
  PUBLIC clearspan_core
  PRIVATE Qt6::Core LibArchive::LibArchive nlohmann_json::nlohmann_json PkgConfig::Models PkgConfig::Icu)
target_include_directories(clearspan_io SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)

compile_by_folder(clearspan_core clearspan_io)
precompile(clearspan_core)
precompile(clearspan_io <QByteArray> <QRegularExpression> <QString> <nlohmann/json.hpp>)
