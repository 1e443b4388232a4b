// One triangle that covers the window. Bevy's own shaders look for these names.

#define_import_path bevy_core_pipeline::fullscreen_vertex_shader

struct FullscreenVertexOutput {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
};

@vertex
fn fullscreen_vertex_shader(@builtin(vertex_index) corner: u32) -> FullscreenVertexOutput {
    let far = vec2f(vec2(corner == 2u, corner == 1u));
    let position = vec4f(4.0 * far.x - 1.0, 1.0 - 4.0 * far.y, 0.0, 1.0);
    return FullscreenVertexOutput(position, 2.0 * far);
}
