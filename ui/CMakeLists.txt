add_layer(ui ${CMAKE_CURRENT_SOURCE_DIR} editor io render)
precompile(clearspan_ui <QtWidgets> <core/editor/editor.h>)
set_target_properties(clearspan_ui PROPERTIES AUTOMOC ON)
target_link_libraries(clearspan_ui PUBLIC Qt6::Widgets Qt6::PrintSupport PRIVATE Qt6::Pdf)
find_library(Deflate deflate REQUIRED)
# An edit makes and frees many small things, which tcmalloc does faster than the C library.
find_library(Tcmalloc tcmalloc_minimal REQUIRED)
target_link_libraries(clearspan_ui PRIVATE ${Deflate} ${Tcmalloc})

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB files CONFIGURE_DEPENDS ${resources}/icons/* ${resources}/examples/*)
qt_add_resources(clearspan_ui interface PREFIX / BASE ${resources} FILES ${files} ${resources}/style.qss)

find_program(LRELEASE lrelease HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} REQUIRED)
file(GLOB catalogues CONFIGURE_DEPENDS ${resources}/translations/*.po)
foreach(catalogue ${catalogues})
  cmake_path(GET catalogue STEM language)
  set(compiled ${CMAKE_CURRENT_BINARY_DIR}/clearspan_${language}.qm)
  add_custom_command(OUTPUT ${compiled} COMMAND ${LRELEASE} -silent -nounfinished ${catalogue} -qm ${compiled}
                     DEPENDS ${catalogue})
  list(APPEND translations ${compiled})
endforeach()
qt_add_resources(clearspan_ui translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${translations})

# The manual is compiled in, so Help works wherever the program is. As a "big" resource it bypasses the compiler, and a
# change to a page costs only a link.
file(GLOB_RECURSE pages CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/docs/*)
list(APPEND pages README.md CHANGELOG.md LICENSE)
list(TRANSFORM pages REPLACE ".+" "<file alias=\"\\0\">${PROJECT_SOURCE_DIR}/\\0</file>")
list(JOIN pages "\n" pages)
file(CONFIGURE OUTPUT manual.qrc CONTENT "<RCC><qresource prefix=\"/manual\">\n@pages@\n</qresource></RCC>\n" @ONLY)
qt_add_big_resources(manual ${CMAKE_CURRENT_BINARY_DIR}/manual.qrc)
target_sources(clearspan_ui PRIVATE ${manual})
