//! The typed keys, held against their variants' `get` on replies that no real driver gives.

use mock_driver::{Object, words};
use opencl_ffi::*;
use proptest::collection::vec;
use proptest::prelude::{Just, Strategy, prop_oneof};
use proptest::{bool::weighted, sample::select};
use std::cell::{Cell, RefCell};
use std::fmt::Display;
use std::ptr::null_mut;
use support::keys::Key;
use support::property::for_all;
// One macro for each info enum.
use support::*;

/// The first two would follow random bytes as pointers. The third's variant accepts any length, and its
/// key does not, so it has a test of its own.
const LEFT_OUT: [&str; 3] = [
    "CL_DEVICE_SPIRV_EXTENSIONS",
    "CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS",
    "CL_DEVICE_TOPOLOGY_AMD",
];

/// What the driver does in one call.
#[derive(Clone, Debug)]
struct Step {
    size: usize,
    /// Whether the reply has the size of the buffer instead, where there is one.
    fills_buffer: bool,
    /// The reply repeats these 8-byte words. Each has only its first byte set.
    words: Vec<u8>,
    reports_size: bool,
    status: cl_int,
}

fn any_step() -> impl Strategy<Value = Step> {
    const SIZES: &[usize] = &[0, 3, 4, 4, 8, 8, 12, 16, 24, 68, 88, 255, 300, usize::MAX];
    // Small numbers, so that an announced binary fits in memory, and one byte that is not UTF-8.
    const BYTES: &[u8] = &[0, 1, 2, b'a', 0xFF];
    const FAILURES: &[cl_int] = &[CL_INVALID_VALUE, CL_INVALID_OPERATION, CL_OUT_OF_RESOURCES];
    let status = prop_oneof![22 => Just(CL_SUCCESS), 3 => select(FAILURES)];
    let parts = (
        select(SIZES),
        weighted(0.67),
        vec(select(BYTES), 1..4),
        weighted(0.95),
        status,
    );
    parts.prop_map(
        |(size, fills_buffer, first_bytes, reports_size, status)| Step {
            size,
            fills_buffer,
            words: (first_bytes.into_iter())
                .flat_map(|byte| u64::from(byte).to_le_bytes())
                .collect(),
            reports_size,
            status,
        },
    )
}

#[derive(Default)]
struct Script {
    steps: RefCell<Vec<Step>>,
    taken: Cell<usize>,
}

/// An object that takes the steps in turn, and then starts over.
fn unreliable(script: &Script) -> Object<'_> {
    Object::new(move |call| {
        let steps = script.steps.borrow();
        let step = &steps[script.taken.replace(script.taken.get() + 1) % steps.len()];
        let size = match call.capacity {
            capacity if capacity > 0 && step.fills_buffer => capacity.min(300),
            _ => step.size,
        };
        if call.query != CL_PROGRAM_BINARIES {
            let length = size.min(300);
            call.write(&step.words.repeat(length.div_ceil(8))[..length]);
        }
        if step.reports_size {
            call.report(size);
        }
        step.status
    })
}

fn compare<E: Copy + Display>(
    script: &Script,
    mut keys: Vec<Key<E>>,
    get: impl Fn(E) -> Result<InfoType, InfoError>,
) {
    keys.retain(|key| !LEFT_OUT.contains(&key.variant.to_string().as_str()));
    let decoded = vec![Cell::new(false); keys.len()];
    for_all(200, vec(any_step(), 1..5), |steps| {
        script.steps.replace(steps);
        for (key, decoded) in keys.iter().zip(&decoded) {
            script.taken.set(0);
            let expected = get(key.variant).map(key.expected);
            script.taken.set(0);
            let found = (key.get)();
            decoded.set(decoded.get() || found.is_ok());
            // An alias's key has its own name in an error, so only the causes are compared.
            let cause = |error: InfoError| (error.kind(), error.status());
            assert_eq!(
                found.map_err(cause),
                expected.map_err(cause),
                "{}",
                key.variant
            );
        }
    });
    for (key, decoded) in keys.iter().zip(decoded) {
        assert!(decoded.get(), "{} never decoded", key.variant);
    }
}

#[test]
fn a_key_gives_what_its_variant_gives_whatever_the_driver_does() {
    let script = Script::default();
    let object = &unreliable(&script);
    macro_rules! compare {
        ($($info:ident $arguments:tt;)*) => {$(
            compare(&script, $info!($arguments), |variant| variant.get $arguments);
        )*};
    }
    // SAFETY: the mock takes any object as any handle, and ignores the device.
    unsafe {
        compare! {
            PlatformInfo(object.handle());
            DeviceInfo(object.handle());
            CommandQueueInfo(object.handle());
            MemInfo(object.handle());
            ProgramInfo(object.handle());
            ProgramBuildInfo(object.handle(), null_mut());
            KernelInfo(object.handle());
            KernelWorkGroupInfo(object.handle(), null_mut());
            KernelSubGroupInfo(object.handle(), null_mut(), &[1]);
        }
    }
}

#[test]
fn the_topologys_key_gives_the_bytes_that_its_variant_gives() {
    let bytes = Vec::from_iter(1..=size_of::<cl_device_topology_amd>() as u8);
    let device = &Object::replying(&bytes);
    // SAFETY: the mock takes any object as a device.
    let mut keys = unsafe { DeviceInfo!((device.handle())) }.into_iter();
    let key = (keys.find(|key| key.variant == DeviceInfo::TopologyAmd)).unwrap();
    let found = (key.get)().unwrap();
    assert_eq!(found, (key.expected)(device.device(key.variant).unwrap()));
    assert_ne!(
        found,
        (key.expected)(InfoType::VecUchar(vec![0; bytes.len()]))
    );
}

#[test]
fn a_list_of_strings_is_copied() {
    let pointers = words(&[c"SPV_A".as_ptr() as usize, c"SPV_B".as_ptr() as usize]);
    let device = Object::replying(&pointers);
    // SAFETY: the mock takes any object as a device.
    let strings = unsafe { info::CL_DEVICE_SPIRV_EXTENSIONS.get(device.handle()) };
    assert_eq!(strings.unwrap(), ["SPV_A", "SPV_B"]);
}

#[test]
fn a_key_of_ones_own_is_checked_and_named_by_its_number() {
    const TEMPERATURE: info::Query<DeviceInfo, cl_uint> = info::Query::new(0x4FF0);
    // SAFETY: the mock takes any object as a device.
    let get = |reply: &[u8]| unsafe { TEMPERATURE.get(Object::replying(reply).handle()) };
    assert_eq!(get(&61_u32.to_ne_bytes()), Ok(61));
    assert_eq!(
        get(b"hot").unwrap_err().to_string(),
        "clGetDeviceInfo of 0x4FF0: the driver gave 3 bytes for a type of 4 bytes"
    );
}

#[test]
fn a_key_of_ones_own_cannot_hand_the_driver_null_buffers_for_binaries() {
    let program = Object::replying(&[0; 8]);
    let binaries = info::Query::<ProgramInfo, Vec<u8>>::new(CL_PROGRAM_BINARIES);
    // SAFETY: the mock takes any object as a program.
    let error = unsafe { binaries.get(program.handle()) }.unwrap_err();
    assert_eq!(
        (error.kind(), program.calls()),
        (InfoErrorKind::BufferIsInput, 0)
    );
}

#[test]
fn an_error_names_its_key_and_converts_to_a_status() {
    use std::error::Error;
    // SAFETY: the mock takes any object as a buffer.
    let error = |mem: Object| unsafe { info::CL_MEM_SIZE.get(mem.handle()) }.unwrap_err();

    let refused = error(Object::new(|_| CL_INVALID_MEM_OBJECT));
    let status = ClError(CL_INVALID_MEM_OBJECT);
    assert_eq!(refused.query(), "CL_MEM_SIZE");
    assert_eq!(refused.source().unwrap().downcast_ref(), Some(&status));
    assert_eq!(ClError::from(refused), status);

    let malformed = error(Object::replying(b"odd"));
    assert!(malformed.source().is_none());
    assert_eq!(ClError::from(malformed), ClError(CL_INVALID_VALUE));
}
