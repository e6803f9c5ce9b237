# Fails if one of the SOURCES includes a header from a folder of model/, viewport/ or app/ that is not ALLOWED.
cmake_minimum_required(VERSION 3.25)

foreach(source ${SOURCES})
    file(STRINGS ${source} lines REGEX "^#include [\"<](model|viewport|app)/")
    foreach(line ${lines})
        string(REGEX REPLACE "^#include .(.*)/[^/]*[\">].*" "\\1" folder "${line}")
        if(NOT folder IN_LIST ALLOWED)
            message(SEND_ERROR "${source}: ${line}\nIts target does not use ${folder}.")
        endif()
    endforeach()
endforeach()
