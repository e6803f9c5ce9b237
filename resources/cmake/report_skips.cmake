# Lists the test functions that skipped, from the Qt Test logs in the folder LOGS. CTest has one result for a whole
# program, so a skip there would either pass unseen or hide the program's other results.
#
# With STRICT, a skip is an error if CI=true and the folder SHARED exists, since then nothing that tests need is missing.
cmake_minimum_required(VERSION 3.25)

set(skips "")
file(GLOB logs ${LOGS}/*.txt)
foreach(log ${logs})
    file(STRINGS ${log} lines REGEX "^SKIP +: " ENCODING UTF-8)
    list(APPEND skips ${lines})
endforeach()
if(skips STREQUAL "")
    return()
endif()

list(JOIN skips "\n" text)
if(STRICT AND "$ENV{CI}" STREQUAL "true" AND IS_DIRECTORY "${SHARED}")
    message(FATAL_ERROR "No test may skip in CI:\n${text}")
endif()
message("Some tests were skipped:\n${text}")
