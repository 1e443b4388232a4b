//! Finds a graphics driver: Vulkan, DirectX 12 or Metal, or OpenGL if there is none of those.
//!
//! Bevy would do this itself, but it doesn't tell wgpu which display the window is on. Without that,
//! OpenGL can't draw in the window.
//!
//! We also ask wgpu for small blocks of graphics memory. With its default sizes, the memory in use
//! creeps up through 192 MB of blocks.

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
use wgpu::{
    Adapter, AdapterInfo, Backends, DeviceType, Instance, InstanceDescriptor, PowerPreference,
};

use crate::platform::desktop::monitors::{self, CardId};

/// The smallest block of graphics memory that wgpu allows.
const SMALLEST_BLOCK: u64 = 4 << 20;

/// Replaces [`RenderPlugin`], and must be added after winit's plugin. Like [`RenderPlugin`], it panics if
/// there is no driver.
pub struct GraphicsPlugin;

impl Plugin for GraphicsPlugin {
    fn build(&self, app: &mut App) {
        let (driver, about) = choose(app.world().resource()).expect("no driver gives a device");
        debug!(target: "long_odds::graphics", "drawing with {}", about.backend);
        // Compile shaders at once. We draw only after input, so no frame would come to show a shader that
        // finished late.
        app.add_plugins(RenderPlugin {
            render_creation: driver,
            synchronous_pipeline_compilation: true,
            ..default()
        });
    }
}

/// Takes the first driver that has a graphics card behind it, or else the first that draws in software.
fn choose(display: &DisplayHandleWrapper) -> Option<(RenderCreation, AdapterInfo)> {
    let allowed = Backends::from_env().unwrap_or(Backends::all());
    let mut software = None;
    for backend in [
        Backends::VULKAN,
        Backends::DX12,
        Backends::METAL,
        Backends::GL,
    ] {
        // Merely loading OpenGL takes time, which is wasted if there is no card for it to find.
        let is_needless =
            backend == Backends::GL && software.is_some() && !Path::new("/dev/dri").exists();
        match (allowed.contains(backend) && !is_needless)
            .then(|| open(backend, display))
            .flatten()
        {
            Some(found) if found.1.device_type != DeviceType::Cpu => return Some(found),
            found => software = software.or(found),
        }
    }
    software
}

/// A card with no monitor may be unable to show anything. There is no window yet to ask about, so this goes by
/// where the monitors are plugged in.
fn adapter_with_monitor(preferred: Adapter, instance: &Instance, backends: Backends) -> Adapter {
    let cards = monitors::cards_with_monitors(monitors::DEVICES.as_ref());
    let has_monitor = |adapter: &Adapter| {
        let AdapterInfo { vendor, device, .. } = adapter.get_info();
        cards.contains(&CardId { vendor, device })
    };
    if cards.is_empty() || has_monitor(&preferred) {
        return preferred;
    }
    let others = block_on(instance.enumerate_adapters(backends));
    others.into_iter().find(has_monitor).unwrap_or(preferred)
}

fn open(
    backends: Backends,
    display: &DisplayHandleWrapper,
) -> Option<(RenderCreation, AdapterInfo)> {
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
    let preferred = block_on(instance.request_adapter(&options)).ok()?;
    let is_players_choice = PowerPreference::from_env().is_some() || options.force_fallback_adapter;
    let adapter = match is_players_choice {
        true => preferred,
        false => adapter_with_monitor(preferred, &instance, backends),
    };
    // Flat sprites need none of the optional features, so none is asked for.
    let request = wgpu::DeviceDescriptor {
        required_limits: adapter.limits(),
        // Otherwise memory comes in ever larger blocks, and one picture keeps a whole block resident.
        memory_hints: wgpu::MemoryHints::Manual {
            suballocated_device_memory_block_size: SMALLEST_BLOCK..SMALLEST_BLOCK,
        },
        ..default()
    };
    let (device, queue) = block_on(adapter.request_device(&request)).ok()?;
    let about = adapter.get_info();
    let driver = RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(about.clone())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    );
    Some((driver, about))
}
