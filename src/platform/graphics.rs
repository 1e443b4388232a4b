//! Finds a graphics driver: Vulkan, DirectX 12 or Metal, and failing those OpenGL.
//!
//! Bevy would do this itself, but it doesn't tell wgpu which display the window is on, and without
//! that OpenGL can draw nothing there.

use std::{env, path::Path, sync::Arc};

use bevy::{
    prelude::*,
    render::{
        RenderPlugin,
        renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper},
        settings::{RenderCreation, WgpuSettings},
    },
    tasks::block_on,
    winit::DisplayHandleWrapper,
};
use wgpu::{Adapter, Backends, DeviceType, Instance, InstanceDescriptor, PowerPreference};

/// This stands in for [`RenderPlugin`], and must come after winit's. Like that, it can only panic if
/// there is no driver.
pub struct GraphicsPlugin;

impl Plugin for GraphicsPlugin {
    fn build(&self, app: &mut App) {
        let (instance, adapter) = choose(app.world().resource()).expect("no driver has an adapter");
        let request = wgpu::DeviceDescriptor {
            // Flat sprites need none of the optional features, and Bevy would set up a pipeline for each.
            required_limits: adapter.limits(),
            // Otherwise memory comes in blocks of 64 and 128 MB, and ever more of each turns resident.
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..default()
        };
        let (device, queue) =
            block_on(adapter.request_device(&request)).expect("the driver gives a device");
        debug!(target: "long_odds::graphics", "drawing with {}", adapter.get_info().backend);
        let render_creation = RenderCreation::manual(
            device.into(),
            RenderQueue(Arc::new(WgpuWrapper::new(queue))),
            RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
            RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
            RenderInstance(Arc::new(WgpuWrapper::new(instance))),
        );
        // Frames follow input here, so none would come to pick up a shader that finished late.
        app.add_plugins(RenderPlugin {
            render_creation,
            synchronous_pipeline_compilation: true,
            ..default()
        });
    }
}

/// OpenGL is looked for only when it may be needed, since merely loading its driver takes time.
fn choose(display: &DisplayHandleWrapper) -> Option<(Instance, Adapter)> {
    if let Some(backends) = Backends::from_env() {
        return find(backends, display);
    }
    let is_software =
        |(_, adapter): &(Instance, Adapter)| adapter.get_info().device_type == DeviceType::Cpu;
    match find(Backends::PRIMARY, display) {
        // An old graphics card may have only OpenGL, beside a Vulkan that draws in software.
        Some(software) if is_software(&software) && Path::new("/dev/dri").exists() => {
            find(Backends::GL, display)
                .filter(|found| !is_software(found))
                .or(Some(software))
        }
        found => found.or_else(|| find(Backends::GL, display)),
    }
}

fn find(backends: Backends, display: &DisplayHandleWrapper) -> Option<(Instance, Adapter)> {
    let instance = Instance::new(InstanceDescriptor {
        backends,
        flags: WgpuSettings::default().instance_flags,
        ..InstanceDescriptor::new_with_display_handle(Box::new(display.0.clone()))
    });
    let options = wgpu::RequestAdapterOptions {
        // A board game has no need of a laptop's hungry graphics card.
        power_preference: PowerPreference::from_env().unwrap_or(PowerPreference::LowPower),
        force_fallback_adapter: env::var("WGPU_FORCE_FALLBACK_ADAPTER")
            .is_ok_and(|value| !["", "0", "false"].contains(&&*value)),
        compatible_surface: None,
    };
    let adapter = block_on(instance.request_adapter(&options)).ok()?;
    Some((instance, adapter))
}
