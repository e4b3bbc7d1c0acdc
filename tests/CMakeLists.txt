find_package(GTest REQUIRED)
find_package(LibArchive REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)
include(GoogleTest)

# Test code is not worth optimising, and compiles three times as fast without.
add_compile_options(-O0)
add_compile_definitions(EXAMPLE_HOUSE="${PROJECT_SOURCE_DIR}/resources/examples/house.clearspan")

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_link_libraries(test_support PUBLIC clearspan_io GTest::gmock Qt6::Core PRIVATE LibArchive::LibArchive)

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS core/*.cpp app/*.cpp)
add_executable(headless_tests ${core_sources})
target_link_libraries(headless_tests PRIVATE test_support GTest::gmock_main Qt6::Pdf)
target_compile_definitions(headless_tests PRIVATE CLEARSPAN_PROGRAM="$<TARGET_FILE:clearspan>")
target_precompile_headers(headless_tests PRIVATE support/plans.h)
add_dependencies(headless_tests clearspan)
gtest_discover_tests(headless_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 120)

file(GLOB gui_sources CONFIGURE_DEPENDS gui/*.cpp)
add_executable(gui_tests ${gui_sources})
target_link_libraries(gui_tests PRIVATE test_support clearspan_app Qt6::Pdf Qt6::Test)
target_precompile_headers(gui_tests PRIVATE gui/window_fixture.h)
gtest_discover_tests(gui_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300 RESOURCE_LOCK display)

find_package(benchmark REQUIRED)
file(GLOB bench_sources CONFIGURE_DEPENDS bench/*.cpp)
add_executable(benchmarks ${bench_sources})
target_link_libraries(benchmarks PRIVATE test_support clearspan_app benchmark::benchmark Qt6::Test Qt6::3DRender)
target_compile_definitions(benchmarks PRIVATE CLEARSPAN_PROGRAM="$<TARGET_FILE:clearspan>")
target_precompile_headers(benchmarks PRIVATE bench/inputs.h)
add_dependencies(benchmarks clearspan)
