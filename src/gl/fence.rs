//! Tells, without waiting, whether the GPU has caught up.

use web_sys::WebGlSync;

use super::{Context, Gl};

pub struct Fence {
    gl: Gl,
    object: Option<WebGlSync>,
}

impl Gl {
    /// Sends off everything asked for so far, and marks its end.
    pub fn fence(&self) -> Fence {
        let object = self.0.fence_sync(Context::SYNC_GPU_COMMANDS_COMPLETE, 0);
        self.0.flush();
        Fence { gl: self.clone(), object }
    }
}

impl Fence {
    /// With a lost context there is nothing to wait for.
    pub fn is_passed(&self) -> bool {
        self.object.as_ref().is_none_or(|object| {
            let status = self.gl.0.get_sync_parameter(object, Context::SYNC_STATUS);
            status.as_f64() != Some(Context::UNSIGNALED.into())
        })
    }
}

impl Drop for Fence {
    fn drop(&mut self) {
        self.gl.0.delete_sync(self.object.as_ref());
    }
}
