add_layer(app ${CMAKE_CURRENT_SOURCE_DIR} ui)
set_target_properties(clearspan_app PROPERTIES AUTOMOC ON)
target_compile_definitions(clearspan_app PRIVATE CLEARSPAN_VERSION="${PROJECT_VERSION}")
target_link_libraries(clearspan_app PUBLIC Qt6::Qml)

add_executable(clearspan main.cpp)
target_link_libraries(clearspan PRIVATE clearspan_app)
# The loader looks for each symbol in the libraries in this order, so those that give the most come first. tcmalloc must
# precede the two whose allocators it replaces.
target_link_options(clearspan PRIVATE ${Tcmalloc} $<TARGET_FILE:Qt6::Core> -lc -lstdc++ $<TARGET_FILE:Qt6::Gui>)
# Once installed, it must still find a Qt that is not the system's.
set_target_properties(clearspan PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} INSTALL_RPATH_USE_LINK_PATH ON)
