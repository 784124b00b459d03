//! The list of dispatch slots, `UNSUPPORTED`, and the entry points of a layer.
//! These tests play the loader themselves, so they run on every target.

// There is no glob import here, so that the macros must bring their own paths.
use opencl_ffi as cl;
use opencl_ffi::{cl_icd_dispatch, cl_int, for_each_dispatch_entry};
use std::any::Any;
use std::ptr::{null, null_mut};
use std::sync::atomic::{AtomicUsize, Ordering};

#[test]
fn the_list_has_every_slot_in_order_with_its_type() {
    macro_rules! offsets {
        ($(fn $name:ident($($parameter:ident: $type:ty),*) -> $result:ty $(| $errcode:ident)?;)*) => {
            [$({
                let _: Option<unsafe extern "system" fn($($type),*) -> $result> = cl_icd_dispatch::EMPTY.$name;
                std::mem::offset_of!(cl_icd_dispatch, $name)
            }),*]
        };
    }
    let expected = (0..size_of::<cl_icd_dispatch>()).step_by(size_of::<usize>());
    assert!(for_each_dispatch_entry!(offsets).into_iter().eq(expected));
}

#[test]
fn every_slot_of_the_unsupported_table_refuses() {
    let mut statuses_in_errcode = 0;
    macro_rules! call_each {
        ($(fn $name:ident($($parameter:ident: $type:ty),*) -> $result:ty $(| $errcode:ident)?;)*) => {$({
            let has_errcode = stringify!($($parameter)*).contains("errcode_ret");
            assert_eq!(has_errcode, !stringify!($($errcode)?).is_empty());
            // SAFETY: zero is valid for every parameter, and a refusing slot skips null pointers.
            unsafe {
                let slot = cl_icd_dispatch::UNSUPPORTED.$name.unwrap();
                $(let $parameter: $type = std::mem::zeroed();)*
                assert_refusal(stringify!($name), slot($($parameter),*));
                #[allow(unused_mut)]
                let mut status = cl::CL_SUCCESS;
                $(let $errcode = &raw mut status;)?
                slot($($parameter),*);
                if has_errcode {
                    assert_eq!(status, cl::CL_INVALID_OPERATION, stringify!($name));
                    statuses_in_errcode += 1;
                }
            }
        })*};
    }
    for_each_dispatch_entry!(call_each);
    assert!(statuses_in_errcode >= 39, "{statuses_in_errcode}");
}

fn assert_refusal(name: &str, result: impl Any + std::fmt::Debug) {
    let expected = match name {
        "clGetPlatformIDs" => "-1001",
        "clSVMFree" => "()",
        _ if <dyn Any>::is::<cl_int>(&result) => "-59",
        _ => "0x0",
    };
    assert_eq!(format!("{result:?}"), expected, "{name}");
}

static STOPS: AtomicUsize = AtomicUsize::new(0);
static LAYER: cl_icd_dispatch = cl_icd_dispatch::EMPTY;

cl::export_layer! {
    name: "été",
    table: &LAYER,
    next: mod next,
    stop: || { STOPS.fetch_add(1, Ordering::Relaxed); },
}

/// The layer's exports, as a loader finds them.
#[allow(
    improper_ctypes,
    reason = "the lint objects to pointers to a non-exhaustive struct"
)]
mod exported {
    use opencl_ffi::*;
    use std::ffi::c_void;

    unsafe extern "system" {
        pub fn clGetLayerInfo(_: cl_uint, _: usize, _: *mut c_void, _: *mut usize) -> cl_int;
        pub fn clInitLayer(
            _: cl_uint,
            _: *const cl_icd_dispatch,
            _: *mut cl_uint,
            _: *mut *const cl_icd_dispatch,
        ) -> cl_int;
        pub fn clInitLayerWithProperties(
            _: cl_uint,
            _: *const cl_icd_dispatch,
            _: *mut cl_uint,
            _: *mut *const cl_icd_dispatch,
            _: *const cl_layer_properties,
        ) -> cl_int;
        pub fn clDeinitLayer() -> cl_int;
    }
}

#[test]
fn a_layer_tells_its_name_and_version() {
    let mut buffer = [0xFF_u8; 8];
    let mut ask = |query| {
        let mut size = 0;
        // SAFETY: the buffer has eight bytes.
        let status =
            unsafe { exported::clGetLayerInfo(query, 8, buffer.as_mut_ptr().cast(), &mut size) };
        cl::ClError::check(status).map(|()| buffer[..size].to_vec())
    };
    assert_eq!(ask(cl::CL_LAYER_NAME).unwrap(), "été\0".as_bytes());
    assert_eq!(
        ask(cl::CL_LAYER_API_VERSION).unwrap(),
        100_u32.to_ne_bytes()
    );
    assert_eq!(ask(0), Err(cl::ClError(cl::CL_INVALID_VALUE)));
}

#[test]
fn a_layer_starts_once_on_a_table_of_any_length() {
    extern "system" fn seven(_: cl::cl_command_queue) -> cl_int {
        7
    }
    let mut loader = [cl_icd_dispatch::EMPTY; 2];
    loader[0].clFlush = Some(seven);
    loader[0].clFinish = Some(seven);
    let loader = loader.as_ptr();
    let up_to_finish =
        (std::mem::offset_of!(cl_icd_dispatch, clFinish) / size_of::<usize>()) as u32;
    let (mut length, mut table) = (0, null());
    let (length_ret, table_ret) = (&raw mut length, &raw mut table);
    let refused = cl::CL_INVALID_OPERATION;

    // SAFETY: each length is within `loader`, the outputs are writable, and no slot reads its argument.
    unsafe {
        let start = |length, properties| {
            exported::clInitLayerWithProperties(length, loader, length_ret, table_ret, properties)
        };
        let calls = || {
            [next::clFlush, next::clFinish, next::clRetainCommandQueue].map(|call| call(null_mut()))
        };
        assert_eq!(calls(), [refused; 3]);

        assert_eq!(
            exported::clInitLayer(1, null(), length_ret, table_ret),
            cl::CL_INVALID_VALUE
        );
        assert_eq!(
            exported::clInitLayer(1, loader, null_mut(), table_ret),
            cl::CL_INVALID_VALUE
        );
        assert_eq!(
            exported::clInitLayer(1, loader, length_ret, null_mut()),
            cl::CL_INVALID_VALUE
        );
        assert_eq!(start(1, [1, 1, 0].as_ptr()), cl::CL_INVALID_PROPERTY);

        assert_eq!(start(up_to_finish, [0].as_ptr()), cl::CL_SUCCESS);
        assert_eq!((*length_ret, *table_ret), (up_to_finish, &raw const LAYER));
        assert_eq!(start(cl_icd_dispatch::LEN, null()), refused);
        assert_eq!(calls(), [7, refused, refused]);

        assert_eq!(
            [exported::clDeinitLayer(), exported::clDeinitLayer()],
            [cl::CL_SUCCESS; 2]
        );
        assert_eq!(STOPS.load(Ordering::Relaxed), 1);

        let longer = 2 * cl_icd_dispatch::LEN;
        assert_eq!(
            exported::clInitLayer(longer, loader, length_ret, table_ret),
            cl::CL_SUCCESS
        );
        assert_eq!(*length_ret, cl_icd_dispatch::LEN);
        assert_eq!(calls(), [7, 7, refused]);
    }
}
