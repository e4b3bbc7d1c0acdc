find_package(GTest REQUIRED)
find_package(LibArchive REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)
include(GoogleTest)

# Test code is not worth optimising, and compiles three times as fast without.
add_compile_options(-O0)
add_compile_definitions(EXAMPLE_HOUSE="${PROJECT_SOURCE_DIR}/resources/examples/house.clearspan"
                        SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" BUILD_FOLDER="${PROJECT_BINARY_DIR}")

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_link_libraries(test_support PUBLIC clearspan_io GTest::gmock Qt6::Core PRIVATE LibArchive::LibArchive)

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS core/*.cpp)
add_executable(core_tests ${core_sources})
target_link_libraries(core_tests PRIVATE test_support GTest::gmock_main)
target_precompile_headers(core_tests PRIVATE support/plans.h)
gtest_discover_tests(core_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 600 LABELS core)

file(GLOB app_sources CONFIGURE_DEPENDS app/*.cpp)
add_executable(app_tests ${app_sources})
target_link_libraries(app_tests PRIVATE test_support GTest::gmock_main Qt6::Pdf)
target_compile_definitions(app_tests PRIVATE CLEARSPAN_PROGRAM="$<TARGET_FILE:clearspan>")
target_precompile_headers(app_tests PRIVATE support/plans.h)
add_dependencies(app_tests clearspan)
gtest_discover_tests(app_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300)

file(GLOB gui_sources CONFIGURE_DEPENDS gui/*.cpp)
add_executable(gui_tests ${gui_sources})
target_link_libraries(gui_tests PRIVATE test_support clearspan_app Qt6::Pdf Qt6::Test)
target_compile_definitions(gui_tests PRIVATE LRELEASE="${LRELEASE}")
target_precompile_headers(gui_tests PRIVATE gui/window_fixture.h)
gtest_discover_tests(gui_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300 RESOURCE_LOCK display)

find_package(benchmark REQUIRED)
file(GLOB bench_sources CONFIGURE_DEPENDS bench/*.cpp)
add_executable(benchmarks ${bench_sources})
target_link_libraries(benchmarks PRIVATE test_support clearspan_app benchmark::benchmark Qt6::Test Qt6::3DRender)
target_compile_definitions(benchmarks PRIVATE CLEARSPAN_PROGRAM="$<TARGET_FILE:clearspan>")
target_precompile_headers(benchmarks PRIVATE bench/inputs.h)
add_dependencies(benchmarks clearspan)

# With the sanitize preset it is a program; otherwise it is only compiled, so that it stays sound.
if(CLEARSPAN_FUZZ)
  add_executable(fuzz_parsers fuzz/parsers.cpp)
  target_link_options(fuzz_parsers PRIVATE -fsanitize=fuzzer)
else()
  add_library(fuzz_parsers OBJECT fuzz/parsers.cpp)
endif()
target_link_libraries(fuzz_parsers PRIVATE test_support)
