# find_package(maeul COMPONENTS ...). The core and the C API always come, and need no other package.
#
#   core    maeul::core, and maeul::village and maeul::story if they were built
#   c       maeul::c (shared) and maeul::c_static
#   text    maeul::text, which looks for ICU
#   format  maeul::c_format
#   cli     maeul::cli, the program, as for running `maeul bundle` in a build
include(CMakeFindDependencyMacro)

foreach(maeul_component core c ${maeul_FIND_COMPONENTS})
    set(maeul_targets ${CMAKE_CURRENT_LIST_DIR}/maeul-${maeul_component}.cmake)
    if(EXISTS ${maeul_targets})
        if(maeul_component STREQUAL "text")
            find_dependency(ICU COMPONENTS uc i18n)
        endif()
        include(${maeul_targets})
        set(maeul_${maeul_component}_FOUND TRUE)
    elseif(maeul_FIND_REQUIRED_${maeul_component})
        set(maeul_FOUND FALSE)
        set(maeul_NOT_FOUND_MESSAGE "This installation of Maeul has no component \"${maeul_component}\".")
    endif()
endforeach()
unset(maeul_targets)
