# What "cmake --install" installs, and the Debian package that CPack makes of it.
include(GNUInstallDirs)

set(data ${CMAKE_INSTALL_DATADIR})
set(doc ${data}/doc/chiaro)
install(TARGETS chiaro)
install(FILES chiaro.desktop DESTINATION ${data}/applications)
install(FILES chiaro.xml DESTINATION ${data}/mime/packages)
install(FILES org.example.chiaro.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES ../icons/chiaro.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(DIRECTORY ../samples DESTINATION ${data}/chiaro FILES_MATCHING PATTERN *.chiaro PATTERN *.glb
    PATTERN __pycache__ EXCLUDE
)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${doc} PATTERN *.sh EXCLUDE)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${doc} RENAME copyright)

# The program writes these two itself. At install time, so that building only the program is enough.
set(made ${CMAKE_CURRENT_BINARY_DIR})
install(CODE "
    execute_process(COMMAND \"$<TARGET_FILE:chiaro>\" --man-page OUTPUT_FILE \"${made}/chiaro.1\"
        COMMAND_ERROR_IS_FATAL ANY)
    execute_process(COMMAND gzip --force --no-name --best \"${made}/chiaro.1\" COMMAND_ERROR_IS_FATAL ANY)
    execute_process(COMMAND \"$<TARGET_FILE:chiaro>\" --bash-completion OUTPUT_FILE \"${made}/chiaro.bash\"
        COMMAND_ERROR_IS_FATAL ANY)
")
install(FILES ${made}/chiaro.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${made}/chiaro.bash DESTINATION ${data}/bash-completion/completions RENAME chiaro)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME chiaro)
set(CPACK_PACKAGE_CONTACT "The Chiaro contributors <chiaro@example.invalid>")
set(CPACK_PACKAGE_DESCRIPTION "Places, tunes, compares and exports the lights of a 3D scene, in a window or\nfrom the command line.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, which dpkg-shlibdeps cannot see. Qt's GLX and EGL bring a driver with them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "fonts-inter, libegl1, libgl1, libgl1-mesa-dri, qt6-image-formats-plugins, qt6-qpa-plugins, qt6-wayland"
)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "hicolor-icon-theme, shared-mime-info")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS bash-completion)
set(CPACK_SOURCE_GENERATOR "")
include(CPack)
