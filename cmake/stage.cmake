# add_stage(NAME LIBRARY...) makes the library judge_NAME from the .cc files of the current folder, and the test
# program NAME_test from its *_test.cc files. *_main.cc and *_bench.cc files are programs of their own.
function(add_stage name)
    file(GLOB sources CONFIGURE_DEPENDS *.cc)
    list(FILTER sources EXCLUDE REGEX "_(test|main|bench)\\.cc$")
    add_library(judge_${name} STATIC ${sources})
    # Parsing headers is most of the time that building and linting take, so a stage is one translation unit.
    set_target_properties(judge_${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    target_include_directories(judge_${name} PUBLIC ${PROJECT_SOURCE_DIR}/judge)
    target_link_libraries(judge_${name} PUBLIC ${ARGN})
    add_stage_tests(${name} judge_${name})
endfunction()

function(add_stage_tests name)
    file(GLOB tests CONFIGURE_DEPENDS *_test.cc)
    if(NOT BUILD_TESTING OR NOT tests)
        return()
    endif()
    add_executable(${name}_test ${tests})
    # Boost.Test is slow to parse and to optimise, so a stage's tests are one unoptimised translation unit.
    set_target_properties(${name}_test PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    target_compile_options(${name}_test PRIVATE -O0)
    # One folder below the build tree, like bin/judge, so that tests find the data too.
    set_target_properties(${name}_test PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    target_link_libraries(${name}_test PRIVATE ${ARGN} judge_testing)
    add_test(NAME ${name} COMMAND ${name}_test)
endfunction()

# add_python_test(FILE) runs a unittest file against the built judge, whose path it finds in $JUDGE.
function(add_python_test file)
    if(NOT BUILD_TESTING)
        return()
    endif()
    get_filename_component(name ${file} NAME_WE)
    string(REGEX REPLACE "_test$" "" name ${name})
    set(name cli.${name})
    add_test(NAME ${name} COMMAND ${JUDGE_TEST_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/${file})
    set_property(TEST ${name} PROPERTY ENVIRONMENT
        JUDGE=${PROJECT_BINARY_DIR}/bin/judge
        XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/test-cache
        PYTHONPATH=${PROJECT_SOURCE_DIR}/judge/testing)
endfunction()

# The system's Python, since that is the one that sees the distribution's python3-* packages.
set(JUDGE_TEST_PYTHON /usr/bin/python3 CACHE FILEPATH "Python for the end-to-end tests")
