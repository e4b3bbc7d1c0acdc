add_layer(app ${CMAKE_CURRENT_SOURCE_DIR} ui)
set_target_properties(clearspan_app PROPERTIES AUTOMOC ON)
target_compile_definitions(clearspan_app PRIVATE CLEARSPAN_VERSION="${PROJECT_VERSION}")
target_link_libraries(clearspan_app PUBLIC Qt6::Qml)

add_executable(clearspan main.cpp)
target_link_libraries(clearspan PRIVATE clearspan_app)
set_target_properties(clearspan PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
