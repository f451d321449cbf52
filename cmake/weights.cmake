# embed_weights(TARGET NAME...) builds each weights/NAME.weights into TARGET, whose code gets it from
# `WeightFile heartless::embedded::NAME()`.
function(embed_weights target)
    set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed_file.cmake)
    add_library(${target}_weights OBJECT)
    target_link_libraries(${target}_weights PRIVATE heartless::platform)
    # They are data, in which editors and linters have nothing to find.
    set_target_properties(${target}_weights PROPERTIES EXPORT_COMPILE_COMMANDS OFF UNITY_BUILD OFF)
    foreach(name IN LISTS ARGN)
        set(input ${PROJECT_SOURCE_DIR}/weights/${name}.weights)
        set(output ${CMAKE_CURRENT_BINARY_DIR}/${name}_weights.cpp)
        add_custom_command(OUTPUT ${output} DEPENDS ${input} ${script} VERBATIM
            COMMAND ${CMAKE_COMMAND} -DINPUT=${input} -DOUTPUT=${output} -P ${script}
        )
        target_sources(${target}_weights PRIVATE ${output})
    endforeach()
    target_sources(${target} PRIVATE $<TARGET_OBJECTS:${target}_weights>)
endfunction()
