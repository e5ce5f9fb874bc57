cmake_minimum_required(VERSION 3.19)
project(game C CXX)

find_package(parlour 0.1 REQUIRED)
add_executable(game game.c)
target_link_libraries(game PRIVATE parlour::parlour)

configure_file(game.c game.cpp COPYONLY)
add_executable(game_cpp game.cpp)
target_link_libraries(game_cpp PRIVATE parlour::parlour)

add_executable(game_static game.c)
add_executable(game_cpp_static game.cpp)
target_link_libraries(game_static PRIVATE parlour::static)
target_link_libraries(game_cpp_static PRIVATE parlour::static)

foreach(unfit 0.999 999 0.0...<0.1)
  find_package(parlour ${unfit} QUIET)
  if(parlour_FOUND)
    message(FATAL_ERROR "parlour ${parlour_VERSION} was taken for ${unfit}")
  endif()
endforeach()
