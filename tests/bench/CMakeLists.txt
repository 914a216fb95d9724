find_package(benchmark REQUIRED)

add_executable(hopline_bench engine_bench.cpp trail_bench.cpp)
target_link_libraries(hopline_bench PRIVATE hopline_test_support hopline_screens benchmark::benchmark_main)

add_executable(hopline_floor floor.cpp)
target_link_libraries(hopline_floor PRIVATE hopline_crypto)
