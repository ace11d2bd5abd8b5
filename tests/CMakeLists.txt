find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(hwy REQUIRED)

# One program per folder and one CTest entry per file: tests/core/run_test.cpp is `core_tests run_test`.
function(add_test_folder folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(${folder}_tests ${sources} support/registry.cpp)
    set_target_properties(${folder}_tests PROPERTIES AUTOMOC ON)
    target_link_libraries(${folder}_tests PRIVATE Qt6::Test ${ARGN})
    target_precompile_headers(${folder}_tests PRIVATE <QTest>)
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        add_test(NAME ${folder}/${name} COMMAND ${folder}_tests ${name})
    endforeach()
endfunction()

add_test_folder(core downhill_core hwy::hwy)
