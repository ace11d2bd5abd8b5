cmake_minimum_required(VERSION 3.25)
set(CMAKE_OSX_DEPLOYMENT_TARGET 13.3 CACHE STRING "The first macOS whose std::to_chars takes a double")
project(Downhill VERSION 0.1.0 DESCRIPTION "Shows how a neural network learns" LANGUAGES CXX)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

option(BUILD_TESTING "Build the tests" ON)
option(DOWNHILL_BENCHMARK "Build the benchmark, which needs Qt Data Visualization as a peer" OFF)
option(DOWNHILL_FUZZ "Build only the core and the fuzzers of its readers, which need Clang" OFF)

if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    # Designated initializers leave fields at their defaults on purpose.
    # No fused multiply-add behind our back: plain code then rounds alike on every processor.
    add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers -ffp-contract=off -fno-math-errno)
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets PrintSupport Svg LinguistTools)
include(GNUInstallDirs)

# The Windows and browser builds link everything in; see resources/ports.
get_target_property(qt_kind Qt6::Core TYPE)
string(COMPARE EQUAL ${qt_kind} STATIC_LIBRARY static_libraries)

if(EMSCRIPTEN)
    add_compile_options(-Os) # the code is a download; what is worth it asks for speed by itself
endif()
add_subdirectory(core)
if(DOWNHILL_FUZZ)
    add_subdirectory(tests/fuzz)
    return()
endif()
add_subdirectory(widgets)
add_subdirectory(app)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
