# What `cmake --install` gives a C++ program: the libraries, and only the stable headers.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(folder ${CMAKE_INSTALL_LIBDIR}/cmake/heartless)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)

foreach(part platform game solver batch bot arena analysis calls)
    set_target_properties(heartless_${part} PROPERTIES EXPORT_NAME ${part} DEBUG_POSTFIX d)
    install(TARGETS heartless_${part} EXPORT heartless INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
endforeach()
if(HEARTLESS_C)
    set_target_properties(heartless_c PROPERTIES EXPORT_NAME c)
    install(TARGETS heartless_c EXPORT heartless INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    install(FILES cpp/bindings/c/heartless.h TYPE INCLUDE)

    # The program finds the library wherever the two are moved together.
    file(RELATIVE_PATH to_library ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
    set_target_properties(heartless-engine PROPERTIES
        INSTALL_RPATH $<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>/${to_library}
    )
    install(TARGETS heartless-engine)
endif()
install(DIRECTORY cpp/heartless TYPE INCLUDE)
install(EXPORT heartless NAMESPACE heartless:: FILE heartless-targets.cmake DESTINATION ${folder})

# Whatever is written against a release builds with every later one.
write_basic_package_version_file(heartless-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/heartless-config.cmake ${PROJECT_BINARY_DIR}/heartless-config-version.cmake
    DESTINATION ${folder}
)
