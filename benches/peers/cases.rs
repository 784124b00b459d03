//! The work that is timed. The first case of a group is its baseline.

use opencl_ffi::*;
use std::hint::black_box;
use std::ptr::{null, null_mut};
use support::driver::{ADD_ONE, Rig, create};

/// The groups of plain calls, which come first.
pub const CALL_GROUPS: usize = 2;

/// Calls in a loop's body. With one, where the linker puts the loop decides a tenth of its time.
pub const UNROLLED: usize = 8;

pub struct Case {
    pub name: &'static str,
    /// Takes the number of calls, a multiple of `UNROLLED`.
    pub run: Box<dyn Fn(usize)>,
}

/// `work` is checked once, and then timed.
fn case<T: PartialEq + std::fmt::Debug>(
    name: &'static str,
    expected: T,
    work: impl Fn() -> T + Copy + 'static,
) -> Case {
    assert_eq!(work(), expected, "{name}");
    let run = move |count: usize| {
        let work = work;
        for _ in 0..count / UNROLLED {
            for _ in 0..UNROLLED {
                black_box(work());
            }
        }
    };
    Case {
        name,
        run: Box::new(run),
    }
}

pub fn groups(rig: &Rig) -> Vec<Vec<Case>> {
    let device = rig.device;
    let mem = rig.buffer(&[0_u8; 64]);
    let kernel = rig.kernel(ADD_ONE, c"add_one");
    let argument_value: &cl_mem = Box::leak(Box::new(mem));
    let argument: *const _ = std::ptr::from_ref(argument_value).cast();
    let context = rig.context;
    const WORD: usize = size_of::<usize>();

    macro_rules! set_argument {
        ($name:literal, $function:path) => {
            case($name, CL_SUCCESS, move || {
                $function(kernel.cast(), 0, WORD, argument)
            })
        };
    }
    macro_rules! raw_size {
        ($name:literal, $function:path) => {
            case($name, 64, move || {
                let mut size = 0_usize;
                $function(
                    mem.cast(),
                    CL_MEM_SIZE,
                    WORD,
                    (&raw mut size).cast(),
                    null_mut(),
                );
                size
            })
        };
    }
    // SAFETY: the objects live until the process ends, and each buffer has the size given with it.
    unsafe {
        let name = DeviceInfo::Name.get(device).unwrap().to_string();
        let sampler = move |errcode: *mut cl_int| {
            clCreateSampler(
                context,
                CL_FALSE,
                CL_ADDRESS_NONE,
                CL_FILTER_NEAREST,
                errcode,
            )
        };
        let mut groups = vec![
            vec![
                set_argument!("clSetKernelArg/opencl-sys", opencl_sys::clSetKernelArg),
                set_argument!("clSetKernelArg/link", linked::clSetKernelArg),
                set_argument!("clSetKernelArg/dynamic", clSetKernelArg),
                case("clSetKernelArg/set_kernel_arg", CL_SUCCESS, move || {
                    set_kernel_arg(kernel, 0, argument_value)
                        .map_or_else(ClError::code, |()| CL_SUCCESS)
                }),
                case("clSetKernelArg/cl3", true, move || {
                    cl3::kernel::set_kernel_arg(kernel.cast(), 0, WORD, argument).is_ok()
                }),
            ],
            vec![
                raw_size!(
                    "clGetMemObjectInfo/opencl-sys",
                    opencl_sys::clGetMemObjectInfo
                ),
                raw_size!("clGetMemObjectInfo/link", linked::clGetMemObjectInfo),
                raw_size!("clGetMemObjectInfo/dynamic", clGetMemObjectInfo),
            ],
            vec![
                case("CL_MEM_SIZE/cl3", 64, move || {
                    cl3::memory::get_mem_object_info(mem.cast(), CL_MEM_SIZE)
                        .unwrap()
                        .to_size()
                }),
                case("CL_MEM_SIZE/get", 64, move || {
                    MemInfo::Size.get(mem).unwrap().to_size()
                }),
                case("CL_MEM_SIZE/key", 64, move || {
                    info::CL_MEM_SIZE.get(mem).unwrap()
                }),
                raw_size!("CL_MEM_SIZE/bare-call", opencl_sys::clGetMemObjectInfo),
            ],
            vec![
                case("CL_DEVICE_NAME/cl3", name.clone(), move || {
                    String::from(
                        cl3::device::get_device_info(device.cast(), CL_DEVICE_NAME).unwrap(),
                    )
                }),
                case("CL_DEVICE_NAME/get", name.clone(), move || {
                    DeviceInfo::Name.get(device).unwrap().to_string()
                }),
                case("CL_DEVICE_NAME/key", name, move || {
                    info::CL_DEVICE_NAME.get(device).unwrap()
                }),
            ],
            vec![
                case("clCreateSampler/bare-call", CL_SUCCESS, move || {
                    let mut status = CL_SUCCESS;
                    let made = sampler(&mut status);
                    if status == CL_SUCCESS {
                        clReleaseSampler(made)
                    } else {
                        status
                    }
                }),
                case(
                    "clCreateSampler/catch",
                    CL_SUCCESS,
                    move || match ClError::catch(sampler) {
                        Ok(made) => clReleaseSampler(made),
                        Err(error) => error.code(),
                    },
                ),
            ],
        ];
        // A list that is built at run time, for a driver that has the function of OpenCL 2.0.
        if opencl_version(rig.platform).unwrap() >= CL_MAKE_VERSION(2, 0, 0) {
            let with_list = move |list: [cl_sampler_properties; 3]| {
                clReleaseSampler(clCreateSamplerWithProperties(
                    context,
                    list.as_ptr(),
                    null_mut(),
                ))
            };
            let filter = black_box(CL_FILTER_NEAREST);
            groups.push(vec![
                case(
                    "clCreateSamplerWithProperties/array",
                    CL_SUCCESS,
                    move || with_list([CL_SAMPLER_FILTER_MODE.into(), filter.into(), 0]),
                ),
                case(
                    "clCreateSamplerWithProperties/macro",
                    CL_SUCCESS,
                    move || with_list(properties![CL_SAMPLER_FILTER_MODE => filter]),
                ),
            ]);
        }
        groups.extend(extension_group(rig, kernel));
        groups
    }
}

/// The cheapest extension call that this driver has.
fn extension_group(rig: &Rig, kernel: cl_kernel) -> Option<Vec<Case>> {
    macro_rules! method_and_pointer {
        ($table:ident.$function:ident $arguments:tt, $pointer:ty) => {{
            let name = concat!(stringify!($function), "\0").as_ptr().cast();
            let address = clGetExtensionFunctionAddressForPlatform(rig.platform, name);
            let address = if address.is_null() { clGetExtensionFunctionAddress(name) } else { address };
            let pointer = std::mem::transmute::<*mut std::ffi::c_void, $pointer>(address)?;
            let in_memory = &*Box::leak(Box::new($table));
            vec![
                case(concat!(stringify!($function), "/pointer"), CL_SUCCESS, move || pointer $arguments),
                case(concat!(stringify!($function), "/method"), CL_SUCCESS, move || $table.$function $arguments),
                case(concat!(stringify!($function), "/by-ref"), CL_SUCCESS, move || in_memory.$function $arguments),
            ]
        }};
    }
    let size: *mut usize = Box::leak(Box::new(0));
    // SAFETY: the objects live until the process ends, and `load` has checked each table.
    unsafe {
        if let Ok(usm) = ext::IntelUnifiedSharedMemory::load(rig.device) {
            let memory =
                create(|status| usm.clHostMemAllocINTEL(rig.context, null(), 64, 0, status));
            return Some(method_and_pointer!(
                usm.clSetKernelArgMemPointerINTEL(kernel, 0, memory),
                clSetKernelArgMemPointerINTEL_fn
            ));
        }
        if let Ok(table) = ext::KhrSemaphore::load(rig.device) {
            let properties = [
                CL_SEMAPHORE_TYPE_KHR.into(),
                CL_SEMAPHORE_TYPE_BINARY_KHR.into(),
                0,
            ];
            let semaphore = create(|status| {
                table.clCreateSemaphoreWithPropertiesKHR(rig.context, properties.as_ptr(), status)
            });
            return Some(method_and_pointer!(
                table.clGetSemaphoreInfoKHR(semaphore, CL_SEMAPHORE_TYPE_KHR, 0, null_mut(), size),
                clGetSemaphoreInfoKHR_fn
            ));
        }
        let loader = ext::LoaderInfo::load(rig.platform).ok()?;
        Some(method_and_pointer!(
            loader.clGetICDLoaderInfoOCLICD(CL_ICDL_NAME, 0, null_mut(), size),
            clGetICDLoaderInfoOCLICD_fn
        ))
    }
}
