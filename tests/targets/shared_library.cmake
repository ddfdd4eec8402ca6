# cmake -DREADELF=... -DLIBRARY=... -DHEADER=... -P shared_library.cmake
execute_process(COMMAND ${READELF} --wide --program-headers --dyn-syms --dynamic ${LIBRARY} OUTPUT_VARIABLE report
                COMMAND_ERROR_IS_FATAL ANY)

string(REGEX MATCHALL "\n +LOAD [^\n]+" segments "${report}")
list(TRANSFORM segments REPLACE "^.* " "")
list(REMOVE_DUPLICATES segments)
if(NOT segments STREQUAL "0x4000")
    message(FATAL_ERROR "Load segments are aligned to: ${segments}")
endif()

string(REGEX MATCHALL "(GLOBAL|WEAK|UNIQUE) +DEFAULT +[0-9]+ [^\n]+" exported "${report}")
list(TRANSFORM exported REPLACE "^.* " "")
file(STRINGS ${HEADER} declared REGEX "^MAEUL_API")
list(TRANSFORM declared REPLACE "^.* (maeul_[a-z_]+)\\(.*$" "\\1")
list(SORT exported)
list(SORT declared)
if(NOT declared OR NOT exported STREQUAL declared)
    message(FATAL_ERROR "Exported: ${exported}\nDeclared: ${declared}")
endif()

if(report MATCHES "NEEDED[^\n]*(icu|Qt)")
    message(FATAL_ERROR "It needs ICU or Qt")
endif()
