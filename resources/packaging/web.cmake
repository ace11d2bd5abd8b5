# How the program is linked for the browser, and `dist`: the folder dist/web and the single dist/downhill.html.
include(${here}/../ports/cache.cmake)
cmake_path(SET web NORMALIZE ${here}/../web)

qt_import_plugins(downhill INCLUDE Qt6::QWasmIntegrationPlugin)
target_link_libraries(downhill PRIVATE embind)
target_link_options(downhill PRIVATE
    -Os -sMODULARIZE -sEXPORT_NAME=createProgram -sENVIRONMENT=web -sINVOKE_RUN=0 -sDYNAMIC_EXECUTION=0
    -sINITIAL_MEMORY=64MB -sMAXIMUM_MEMORY=2GB
    -sEXPORTED_RUNTIME_METHODS=FS,callMain,JSEvents,specialHTMLTargets,UTF16ToString,stringToUTF16)
foreach(library calls fibers)
    target_link_options(downhill PRIVATE "SHELL:--js-library \"${web}/${library}.js\"")
    set_property(TARGET downhill APPEND PROPERTY LINK_DEPENDS ${web}/${library}.js)
endforeach()

file(GLOB libraries ${cache}/web/licences/*.txt)
set(runtime ${EMSCRIPTEN_ROOT_PATH}/system/lib)
set(licences ${here}/copyright ${PROJECT_SOURCE_DIR}/LICENSE ${web}/../fonts/OFL.txt ${web}/../icons/LICENSE.txt
    ${libraries} ${EMSCRIPTEN_ROOT_PATH}/LICENSE ${runtime}/libc/musl/COPYRIGHT ${runtime}/libcxx/LICENSE.TXT)

add_custom_target(dist
    COMMAND ${emscripten}/bin/node ${web}/pack.mjs $<TARGET_FILE:downhill> ${PROJECT_SOURCE_DIR}/dist ${licences}
    COMMENT "Packing dist/web and dist/downhill.html" VERBATIM)
add_dependencies(dist downhill)
