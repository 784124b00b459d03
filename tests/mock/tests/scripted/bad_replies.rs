//! Each way in which a driver gets a reply wrong, and the right result.

use mock_driver::{Object, words};
use opencl_ffi::{InfoErrorKind::*, *};

const TEXTS: [DeviceInfo; 2] = [DeviceInfo::Name, DeviceInfo::Extensions];

#[test]
fn text_needs_no_terminator_and_keeps_inner_nuls() {
    for (bytes, text) in [
        (&b"a\0\0"[..], "a"),
        (b"a", "a"),
        (b"a\0b\0", "a\0b"),
        (b"", ""),
    ] {
        let object = Object::replying(bytes);
        // SAFETY: the mock ignores the device.
        let log = unsafe { ProgramBuildInfo::Log.get(object.handle(), std::ptr::null_mut()) };
        assert_eq!(log.unwrap().to_string(), text);
        assert_eq!(object.device(DeviceInfo::Name).unwrap().to_string(), text);
    }
}

/// Such a driver copies what fits, as `snprintf` does. It reports that length, with the terminator or without.
#[test]
fn a_text_that_the_driver_cut_to_the_buffer_is_asked_for_again() {
    let text = "n".repeat(1000);
    for terminator in [0, 1] {
        let object = Object::new(|call| {
            if call.is_probe() {
                return call.succeed(text.len() + 1);
            }
            let length = text.len().min(call.capacity - 1);
            call.write(&text.as_bytes()[..length]);
            call.succeed(length + terminator)
        });
        for query in TEXTS {
            assert_eq!(object.device(query).unwrap().to_string(), text);
        }
    }
}

#[test]
fn a_reply_shorter_than_announced_is_those_bytes() {
    let object = Object::new(|call| {
        if call.is_probe() {
            call.succeed(48)
        } else {
            call.honestly(b"abc\0")
        }
    });
    for query in TEXTS {
        assert_eq!(
            object.device(query),
            Ok(InfoType::VecUchar(b"abc\0".into()))
        );
    }
}

#[test]
fn bytes_reported_but_not_written_are_zero() {
    let object = Object::new(|call| call.succeed(40));
    for query in TEXTS {
        assert_eq!(object.device(query), Ok(InfoType::VecUchar(vec![0; 40])));
    }
}

#[test]
fn a_reply_longer_than_announced_is_fetched_again() {
    let long = [b'x'; 1000];
    let grows = Object::new(|call| {
        if call.number == 0 {
            call.succeed(4)
        } else {
            call.honestly(&long)
        }
    });
    let truncates = Object::new(|call| {
        call.write(&long);
        call.succeed(if call.is_probe() { 4 } else { long.len() })
    });
    for object in [grows, truncates] {
        assert_eq!(
            object.device(DeviceInfo::Extensions),
            Ok(InfoType::VecUchar(long.into()))
        );
    }
}

#[test]
fn a_silently_truncated_name_is_fetched_whole() {
    let long = [b'x'; 1000];
    let object = Object::new(|call| {
        call.write(&long);
        call.succeed(if call.is_probe() {
            long.len()
        } else {
            call.capacity.min(long.len())
        })
    });
    assert_eq!(
        object.device(DeviceInfo::Name),
        Ok(InfoType::VecUchar(long.into()))
    );
}

#[test]
fn a_reply_that_never_stops_growing_is_an_error() {
    let object = Object::new(|call| call.succeed(call.capacity + 1));
    assert_eq!(
        object.device(DeviceInfo::Extensions).unwrap_err().kind(),
        Unstable
    );
    assert!(object.calls() < 10);
}

#[test]
fn a_size_that_fits_no_type_is_an_error_naming_the_query() {
    let cases = [
        (
            DeviceInfo::MaxWorkItemSizes,
            size_of::<usize>() * 3 / 2,
            size_of::<usize>(),
        ),
        (DeviceInfo::GlobalMemSize, 12, 8),
        (DeviceInfo::MaxComputeUnits, 0, 4),
        (DeviceInfo::MaxComputeUnits, 8, 4),
        (DeviceInfo::DeviceEnqueueCapabilities, 2, 8),
        (DeviceInfo::Uuid, 15, 16),
        (DeviceInfo::PciBusInfoKhr, 32, 16),
        (DeviceInfo::ExtensionsWithVersion, 70, 68),
    ];
    for (query, found, expected) in cases {
        let error = Object::replying(&vec![1; found]).device(query).unwrap_err();
        let cause = format!("the driver gave {found} bytes for a type of {expected} bytes");
        assert_eq!(error.to_string(), format!("{}: {cause}", query.name()));
        assert_eq!(error.status(), None);
    }
}

#[test]
fn success_without_a_size_is_an_error() {
    for query in [
        DeviceInfo::Name,
        DeviceInfo::Extensions,
        DeviceInfo::VendorId,
    ] {
        assert_eq!(
            Object::new(|_| CL_SUCCESS)
                .device(query)
                .unwrap_err()
                .kind(),
            NoSize
        );
    }
}

#[test]
fn an_unknown_query_is_told_from_other_failures() {
    for query in [
        DeviceInfo::Name,
        DeviceInfo::Extensions,
        DeviceInfo::VendorId,
    ] {
        assert!(
            Object::new(|_| CL_INVALID_VALUE)
                .device(query)
                .unwrap_err()
                .is_unsupported()
        );
        let error = Object::new(|_| CL_INVALID_DEVICE)
            .device(query)
            .unwrap_err();
        assert_eq!(
            error.to_string(),
            format!("{}: CL_INVALID_DEVICE (-33)", query.name())
        );
        let refuses_buffers = Object::new(|call| {
            if call.is_probe() {
                call.succeed(4)
            } else {
                CL_INVALID_VALUE
            }
        });
        assert_eq!(
            refuses_buffers.device(query).unwrap_err().kind(),
            Status(ClError(CL_INVALID_VALUE))
        );
    }
    let unasked = Object::new(|_| CL_SUCCESS);
    assert!(
        unasked
            .device(DeviceInfo::Unknown)
            .unwrap_err()
            .is_unsupported()
    );
    assert_eq!(unasked.calls(), 0);
}

#[test]
fn a_null_string_is_an_error() {
    let pointers = words(&[c"SPV_A".as_ptr() as usize, 0]);
    assert_eq!(
        Object::replying(&pointers)
            .device(DeviceInfo::SpirvExtensions)
            .unwrap_err()
            .kind(),
        NullEntry
    );
}

#[test]
fn lists_survive_wrong_counts() {
    let devices = |object: Object| {
        // SAFETY: the mock takes any object as a platform.
        unsafe { device_ids(object.handle(), CL_DEVICE_TYPE_ALL) }.map_err(|e| e.kind())
    };
    assert_eq!(devices(Object::new(|_| CL_DEVICE_NOT_FOUND)), Ok(vec![]));
    assert_eq!(devices(Object::new(|call| call.succeed(0))), Ok(vec![]));
    assert_eq!(devices(Object::new(|call| call.succeed(2))), Err(NullEntry));
    assert_eq!(devices(Object::new(|_| CL_SUCCESS)), Err(NoSize));
    assert_eq!(
        devices(Object::new(|_| CL_INVALID_VALUE)),
        Err(Status(ClError(CL_INVALID_VALUE)))
    );
    assert!(matches!(
        devices(Object::new(|call| call.succeed(u32::MAX as usize))),
        Err(TooLarge(_))
    ));
    for announced in [1, 2, 5] {
        let object = Object::new(|call| {
            call.write(&words(&[16, 32]));
            call.succeed(if call.is_probe() { announced } else { 2 })
        });
        assert_eq!(
            devices(object),
            Ok(vec![16 as cl_device_id, 32 as cl_device_id])
        );
    }
}
