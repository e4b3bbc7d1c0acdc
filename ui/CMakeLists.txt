file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(clearspan_ui STATIC ${sources})
set_target_properties(clearspan_ui PROPERTIES AUTOMOC ON)
target_link_libraries(clearspan_ui PUBLIC clearspan_render clearspan_io Qt6::Widgets Qt6::PrintSupport PRIVATE Qt6::Pdf)
target_precompile_headers(clearspan_ui PRIVATE <QWidget> <QOpenGLWidget> <glm/geometric.hpp> <set>)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB files CONFIGURE_DEPENDS ${resources}/icons/* ${resources}/examples/*)
qt_add_resources(clearspan_ui interface PREFIX / BASE ${resources} FILES ${files} ${resources}/style.qss)
