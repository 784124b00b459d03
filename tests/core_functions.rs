//! The core functions on a real driver, however they are linked or loaded.
#![cfg(queries)]

use opencl_ffi::*;
use std::ffi::c_void;
use std::ptr::{null, null_mut};
use std::sync::mpsc;
use support::driver;
use support::driver::{ADD_ONE, RGBA8, Rig, create, ok};

#[test]
fn a_kernel_changes_a_buffer() {
    let rig = Rig::first();
    let buffer = rig.buffer(&[10, 20, 30]);
    rig.run(rig.kernel(ADD_ONE, c"add_one"), &[buffer], 3);
    assert_eq!(rig.read::<i32>(buffer, 3), [11, 21, 31]);
}

#[test]
fn a_reference_to_a_kernel_argument_is_refused() {
    /// # Safety
    /// As for `set_kernel_arg`.
    unsafe fn set_first<T: Copy>(kernel: cl_kernel, value: T) -> Result<(), ClError> {
        // SAFETY: the arguments are valid, which the caller ensures.
        unsafe { set_kernel_arg::<T>(kernel, 0, &value) }
    }
    let rig = Rig::first();
    let (kernel, mem) = (rig.kernel(ADD_ONE, c"add_one"), rig.buffer(&[1]));
    let refused = Err(ClError(CL_INVALID_ARG_VALUE));
    // SAFETY: the kernel takes one buffer, and a reference does not reach the driver.
    unsafe {
        assert_eq!(
            set_first(kernel, std::ptr::NonNull::new(mem).unwrap()),
            Ok(())
        );
        assert_eq!(set_first(kernel, SendHandle(mem)), Ok(()));
        assert_eq!(set_first(kernel, mem), Ok(()));
        assert_eq!(set_first::<&cl_mem>(kernel, &mem), refused);
        assert_eq!(set_first(kernel, [mem].as_slice()), refused);
    }
    rig.run(kernel, &[], 1);
    assert_eq!(rig.read::<cl_int>(mem, 1), [2]);
}

#[test]
fn a_sub_buffer_knows_its_parent_and_region() {
    let rig = Rig::first();
    let parent = rig.buffer(&[0_u8; 16384]);
    let region = cl_buffer_region {
        origin: 4096,
        size: 100,
    };
    // SAFETY: the region lies in the buffer, and the queries go to live objects.
    unsafe {
        let kind = BufferCreateType::Region.into();
        let child = create(|status| {
            clCreateSubBuffer(
                parent,
                CL_MEM_READ_ONLY,
                kind,
                (&raw const region).cast(),
                status,
            )
        });
        assert_eq!(
            MemInfo::Type.get(child),
            Ok(InfoType::Uint(CL_MEM_OBJECT_BUFFER))
        );
        assert_eq!(MemInfo::Size.get(child), Ok(InfoType::Size(100)));
        assert_eq!(MemInfo::Offset.get(child), Ok(InfoType::Size(4096)));
        assert_eq!(
            MemInfo::AssociatedMemobject.get(child),
            Ok(InfoType::Ptr(parent as isize))
        );
        assert_ne!(
            MemInfo::Flags.get(child).unwrap().to_ulong() & CL_MEM_READ_ONLY,
            0
        );
    }
}

#[test]
fn a_kernel_reads_an_image_made_from_a_description() {
    let rig = Rig::first();
    let image = rig.image();
    // SAFETY: the image and the context are alive.
    unsafe {
        assert_eq!(ImageInfo::Width.get(image), Ok(InfoType::Size(4)));
        assert_eq!(ImageInfo::Height.get(image), Ok(InfoType::Size(2)));
        assert_eq!(
            ImageInfo::Format.get(image),
            Ok(InfoType::VecImageFormat(vec![RGBA8]))
        );
        let formats = supported_image_formats(rig.context, CL_MEM_READ_ONLY, CL_MEM_OBJECT_IMAGE2D);
        assert!(formats.unwrap().to_vec_image_format().contains(&RGBA8));
    }
    let source = c"
        const sampler_t nearest = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_NONE | CLK_FILTER_NEAREST;
        kernel void last(read_only image2d_t image, global uint4 *pixel) {
            *pixel = read_imageui(image, nearest, (int2)(3, 1));
        }";
    let pixel = rig.buffer(&[cl_uint4::default()]);
    rig.run(rig.kernel(source, c"last"), &[image, pixel], 1);
    assert_eq!(rig.read::<cl_uint4>(pixel, 1), [[28, 29, 30, 31].into()]);
}

#[test]
fn kernel_arguments_describe_themselves() {
    let source =
        c"kernel void copy(global int *to, global const float *restrict from) { *to = *from; }";
    let kernel = Rig::first().kernel(source, c"copy");
    // SAFETY: the kernel is alive.
    let get = |query: KernelArgInfo, index| unsafe { query.get(kernel, index) };
    assert_eq!(get(KernelArgInfo::Name, 1).unwrap().to_string(), "from");
    assert_eq!(
        get(KernelArgInfo::TypeName, 1).unwrap().to_string(),
        "float*"
    );
    assert_eq!(
        get(KernelArgInfo::AddressQualifier, 0),
        Ok(InfoType::Uint(CL_KERNEL_ARG_ADDRESS_GLOBAL))
    );
    assert_eq!(
        get(KernelArgInfo::AccessQualifier, 0),
        Ok(InfoType::Uint(CL_KERNEL_ARG_ACCESS_NONE))
    );
    let qualifiers = CL_KERNEL_ARG_TYPE_CONST | CL_KERNEL_ARG_TYPE_RESTRICT;
    assert_eq!(
        get(KernelArgInfo::TypeQualifier, 1),
        Ok(InfoType::Ulong(qualifiers))
    );
    assert_eq!(
        get(KernelArgInfo::Name, 2).unwrap_err().query(),
        "CL_KERNEL_ARG_NAME"
    );
}

#[test]
fn an_event_calls_back() {
    type Report = mpsc::Sender<(usize, cl_int)>;

    /// # Safety
    /// `report` must point to a `Report`.
    unsafe extern "system" fn done(event: cl_event, status: cl_int, report: *mut c_void) {
        // SAFETY: `report` points to a `Report`, which the caller ensures.
        unsafe { &*report.cast::<Report>() }
            .send((event as usize, status))
            .unwrap();
    }

    let rig = Rig::first();
    let (sender, receiver) = mpsc::channel();
    let report: *mut Report = Box::leak(Box::new(sender));
    // SAFETY: the report is never freed, and the event is alive.
    let event = unsafe {
        let event = create(|status| clCreateUserEvent(rig.context, status));
        ok(clSetEventCallback(
            event,
            CL_COMPLETE,
            Some(done),
            report.cast(),
        ));
        assert!(receiver.try_recv().is_err());
        ok(clSetUserEventStatus(event, CL_COMPLETE));
        event
    };
    let called = receiver.recv_timeout(std::time::Duration::from_secs(120));
    assert_eq!(called, Ok((event as usize, CL_COMPLETE)));
}

#[test]
fn a_failed_build_has_a_log() {
    let rig = Rig::first();
    let (program, status) =
        rig.build(c"kernel void broken(global int *p) { *p = undeclared_name; }");
    assert_eq!(status, CL_BUILD_PROGRAM_FAILURE);
    // SAFETY: the program and the device are alive.
    let get = |query: ProgramBuildInfo| unsafe { query.get(program, rig.device) }.unwrap();
    assert_eq!(
        BuildStatus::from(get(ProgramBuildInfo::Status).to_int()),
        BuildStatus::Error
    );
    assert!(
        get(ProgramBuildInfo::Log)
            .to_string()
            .contains("undeclared_name")
    );
}

#[test]
fn a_program_is_rebuilt_from_its_binary() {
    let rig = Rig::first();
    let (program, status) = rig.build(ADD_ONE);
    ok(status);
    // SAFETY: the binary is passed with its length, and the objects are alive.
    let kernel = unsafe {
        let binaries = ProgramInfo::Binaries
            .get(program)
            .unwrap()
            .to_vec_vec_uchar();
        let (size, mut binary) = (binaries[0].len(), binaries[0].as_ptr());
        let copy = create(|status| {
            clCreateProgramWithBinary(
                rig.context,
                1,
                &rig.device,
                &size,
                &mut binary,
                null_mut(),
                status,
            )
        });
        ok(clBuildProgram(
            copy,
            0,
            null(),
            c"".as_ptr(),
            None,
            null_mut(),
        ));
        create(|status| clCreateKernel(copy, c"add_one".as_ptr(), status))
    };
    let buffer = rig.buffer(&[41]);
    rig.run(kernel, &[buffer], 1);
    assert_eq!(rig.read::<i32>(buffer, 1), [42]);
}

#[test]
#[ignore = "needs PoCL with two devices: run scripts/test-drivers"]
fn a_binary_for_the_second_device_is_never_beside_the_first() {
    let devices = driver::devices();
    assert_eq!(devices.len(), 2);
    // SAFETY: the devices are one platform's, and the source ends in a NUL.
    let binaries = unsafe {
        let context =
            create(|status| clCreateContext(null(), 2, devices.as_ptr(), None, null_mut(), status));
        let program = create(|status| {
            clCreateProgramWithSource(context, 1, &mut ADD_ONE.as_ptr(), null(), status)
        });
        ok(clBuildProgram(
            program,
            1,
            &devices[1],
            null(),
            None,
            null_mut(),
        ));
        ProgramInfo::Binaries.get(program)
    };
    if driver::describe(devices[0]).contains("PoCL 3.1") {
        let kind = binaries.unwrap_err().kind();
        assert!(matches!(
            kind,
            InfoErrorKind::WrongCount {
                found: 1,
                expected: 2,
                ..
            }
        ));
    } else {
        let binaries = binaries.unwrap().to_vec_vec_uchar();
        assert!(binaries.iter().map(Vec::is_empty).eq([true, false]));
    }
}

#[cfg(all(feature = "dynamic", feature = "link"))]
#[test]
fn linked_and_loaded_functions_share_a_signature_and_a_driver() {
    let buffer = Rig::first().buffer(&[0_u8; 7]);
    let both: [clGetMemObjectInfo_fn; 2] =
        [Some(clGetMemObjectInfo), Some(linked::clGetMemObjectInfo)];
    for function in both.into_iter().flatten() {
        let mut size = 0_usize;
        // SAFETY: the reply fits `size`.
        ok(unsafe {
            function(
                buffer,
                CL_MEM_SIZE,
                size_of::<usize>(),
                (&raw mut size).cast(),
                null_mut(),
            )
        });
        assert_eq!(size, 7);
    }
}
