file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(clearspan_render STATIC ${sources})
compile_by_folder(clearspan_render)
target_link_libraries(clearspan_render
  PUBLIC clearspan_core Qt6::OpenGLWidgets
  PRIVATE Qt6::3DCore Qt6::3DRender)

file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/shaders/*)
qt_add_resources(clearspan_render shaders PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${shaders})
