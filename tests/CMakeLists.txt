find_package(GTest REQUIRED)
find_package(LibArchive REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)
pkg_check_modules(Qpdf REQUIRED IMPORTED_TARGET libqpdf)
include(GoogleTest)

# Test code is not worth optimising, and compiles three times as fast without.
add_compile_options(-O0)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
compile_by_folder(test_support)
# Paths are compiled into this one small file, so that every other object is the same in any checkout and can be cached.
file(CONFIGURE OUTPUT paths.cpp CONTENT [[
#include "tests/support/paths.h"
namespace clearspan::test {
const char* const kExampleHouse = "@PROJECT_SOURCE_DIR@/resources/examples/house.clearspan";
const char* const kBuildFolder = "@PROJECT_BINARY_DIR@";
const char* const kProgram = "@PROJECT_BINARY_DIR@/clearspan";
const char* const kLrelease = "@LRELEASE@";
std::string sourcePath(const std::string& relative) { return "@PROJECT_SOURCE_DIR@/" + relative; }
}
]] @ONLY)
target_sources(test_support PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/paths.cpp)
target_include_directories(test_support PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC clearspan_editor clearspan_io GTest::gmock Qt6::Core PRIVATE LibArchive::LibArchive)
target_link_libraries(test_support PRIVATE PkgConfig::Qpdf)
target_compile_definitions(test_support PRIVATE POINTERHOLDER_TRANSITION=4)

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS core/*.cpp)
add_executable(core_tests ${core_sources})
target_link_libraries(core_tests PRIVATE test_support GTest::gmock_main)
precompile(core_tests <gmock/gmock.h> <tests/support/plans.h>)
gtest_discover_tests(core_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 600 LABELS core)

# With a layer's include path, the preprocessor must find a header of the layer below and none of the layer above.
function(test_layer_order layer below above)
  set(paths "-I$<JOIN:$<TARGET_PROPERTY:clearspan_${layer},INCLUDE_DIRECTORIES>,;-I>")
  file(CONFIGURE OUTPUT order_${layer}.cpp
       CONTENT "#if !__has_include(<${below}>) || __has_include(<${above}>)\n#error The order is not held.\n#endif\n")
  add_test(NAME LayerOrder.${layer} COMMAND ${CMAKE_CXX_COMPILER} -E "${paths}" order_${layer}.cpp COMMAND_EXPAND_LISTS)
endfunction()
test_layer_order(edit core/model/plan.h core/dimension/dimension.h)
test_layer_order(io core/sheets/sheets.h core/editor/editor.h)
test_layer_order(ui core/editor/editor.h app/script_api.h)

file(GLOB app_sources CONFIGURE_DEPENDS app/*.cpp)
add_executable(app_tests ${app_sources})
target_link_libraries(app_tests PRIVATE test_support GTest::gmock_main Qt6::Pdf)
add_dependencies(app_tests clearspan)
gtest_discover_tests(app_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300)

file(GLOB gui_sources CONFIGURE_DEPENDS gui/*.cpp)
add_executable(gui_tests ${gui_sources})
target_link_libraries(gui_tests PRIVATE test_support clearspan_app Qt6::Pdf Qt6::Test)
# These take turns at the display, so they start first and the other tests run beside them.
gtest_discover_tests(gui_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300 LABELS gui RESOURCE_LOCK display COST 100)

find_package(benchmark REQUIRED)
find_package(TBB REQUIRED)
file(GLOB bench_sources CONFIGURE_DEPENDS bench/*.cpp)
add_executable(benchmarks ${bench_sources})
target_link_libraries(benchmarks PRIVATE test_support clearspan_app benchmark::benchmark Qt6::Test Qt6::3DRender TBB::tbb)
# Google Benchmark's macros use __COUNTER__.
target_compile_options(benchmarks PRIVATE -Wno-c2y-extensions)
add_dependencies(benchmarks clearspan)

compile_by_folder(core_tests app_tests gui_tests benchmarks)

# The linker keeps the first copy of each template and inline function. With the core named first, that is its
# optimised copy, as in the program.
get_property(core_files GLOBAL PROPERTY CLEARSPAN_CORE_FILES)
list(JOIN core_files , core_files)
foreach(program core_tests app_tests gui_tests benchmarks)
  target_link_options(${program} PRIVATE "LINKER:--whole-archive,${core_files},--no-whole-archive")
endforeach()

# With the fuzz preset it is a program; otherwise it is only compiled, so that it stays sound.
if(CLEARSPAN_FUZZ)
  add_executable(fuzz_parsers fuzz/parsers.cpp)
  target_link_options(fuzz_parsers PRIVATE -fsanitize=fuzzer)
else()
  add_library(fuzz_parsers OBJECT fuzz/parsers.cpp)
endif()
target_link_libraries(fuzz_parsers PRIVATE test_support)
