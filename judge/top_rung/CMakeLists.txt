add_stage_tests(top_rung Threads::Threads)
if(BUILD_TESTING)
    # The test counts boards up to n=14, which is slow without optimisation.
    target_compile_options(top_rung_test PRIVATE -O2)
endif()

add_executable(top_rung_bench EXCLUDE_FROM_ALL top_rung_bench.cc)
target_link_libraries(top_rung_bench PRIVATE Threads::Threads)
