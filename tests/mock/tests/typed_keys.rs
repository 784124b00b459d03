//! The typed keys, held against their variants' `get` on replies that no real driver gives.

#[macro_use]
#[path = "../../common/keys.rs"]
mod keys;
#[path = "../../common/random.rs"]
mod random;

use keys::Key;
use mock_tests::{Object, words};
use opencl_ffi::*;
use random::Random;
use std::cell::RefCell;
use std::fmt::Display;
use std::ptr::null_mut;

/// Random bytes are no pointers, which the first two follow. The third's variant gives any bytes.
const LEFT_OUT: [&str; 3] = [
    "CL_DEVICE_SPIRV_EXTENSIONS",
    "CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS",
    "CL_DEVICE_TOPOLOGY_AMD",
];

/// An object whose replies, of which some are lies, follow from the state of `random`.
fn unreliable(random: &RefCell<Random>) -> Object<'_> {
    const SIZES: [usize; 14] = [0, 3, 4, 4, 8, 8, 12, 16, 24, 68, 88, 255, 300, usize::MAX];
    Object::new(move |call| {
        let random = &mut *random.borrow_mut();
        let size = match call.capacity {
            capacity if capacity > 0 && random.below(3) > 0 => capacity.min(300),
            _ => SIZES[random.below(SIZES.len())],
        };
        // Small numbers, so that an announced binary fits in memory, and some bytes that are no UTF-8.
        let mut reply = vec![0; size.min(300)];
        for word in reply.chunks_mut(8) {
            word[0] = [0, 1, 2, b'a', 0xFF][random.below(5)];
        }
        if call.query != CL_PROGRAM_BINARIES {
            call.write(&reply);
        }
        if random.below(20) > 0 {
            call.report(size);
        }
        let failures = [CL_INVALID_VALUE, CL_INVALID_OPERATION, CL_OUT_OF_RESOURCES];
        *failures.get(random.below(25)).unwrap_or(&CL_SUCCESS)
    })
}

fn compare<E: Copy + Display>(
    random: &RefCell<Random>,
    keys: Vec<Key<E>>,
    get: impl Fn(E) -> Result<InfoType, InfoError>,
) {
    for key in keys {
        let name = key.variant.to_string();
        if LEFT_OUT.contains(&name.as_str()) {
            continue;
        }
        let mut decoded = 0;
        for seed in 1..200 {
            random.replace(Random(seed));
            let expected = get(key.variant).map(key.expected);
            random.replace(Random(seed));
            let found = (key.get)();
            decoded += usize::from(found.is_ok());
            // An alias's key names itself in an error.
            let cause = |error: InfoError| (error.kind(), error.status());
            assert_eq!(
                found.map_err(cause),
                expected.map_err(cause),
                "{name}, seed {seed}"
            );
        }
        assert!(decoded > 0, "{name}");
    }
}

#[test]
fn a_key_gives_what_its_variant_gives_whatever_the_driver_does() {
    let random = RefCell::new(Random(0));
    let object = &unreliable(&random);
    macro_rules! compare {
        ($($info:ident $arguments:tt;)*) => {$(
            compare(&random, $info!($arguments), |variant| variant.get $arguments);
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
