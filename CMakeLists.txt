cmake_minimum_required(VERSION 3.22)
project(judge VERSION 1.0.0 LANGUAGES CXX DESCRIPTION "A backtracking kata with a fast, safe judge")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)

option(BUILD_TESTING "Build the tests" ON)
enable_testing()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)

# The judge finds its data at ../share/judge, in the build tree as in an installation.
set(JUDGE_DATA_FOLDERS problems solutions testcases drivers pages)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/judge)
foreach(folder IN LISTS JUDGE_DATA_FOLDERS)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/judge/${folder} SYMBOLIC)
endforeach()

include(cmake/stage.cmake)
add_subdirectory(judge)
include(cmake/package.cmake)
