"use strict";var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{
if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(from))!__hasOwnProp.call(to,key)&&
key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var files_exports={};__export(files_exports,{ensureDirectory:()=>ensureDirectory,getFileFingerprint:()=>getFileFingerprint,
getTemporaryPath:()=>getTemporaryPath,ignoreMissingFile:()=>ignoreMissingFile,isText:()=>isText,isWithin:()=>isWithin,listDirectory:()=>listDirectory,
readText:()=>readText,removePath:()=>removePath,resolveRealPath:()=>resolveRealPath,statPath:()=>statPath,writeAtomic:()=>writeAtomic});
module.exports=__toCommonJS(files_exports);var import_node_buffer=require("node:buffer"),import_node_fs=require("node:fs"),
import_node_path=require("node:path");var MithraError=class extends Error{};function getErrorCode(error){return error?.code}function ignoreMissingFile(read){try{return read()}catch(error){if(getErrorCode(error)==="ENOENT"||getErrorCode(error)===
"ENOTDIR")return;throw error}}function statPath(path){try{return(0,import_node_fs.statSync)(path,{throwIfNoEntry:!1})}catch(error){
if(/^(ENOTDIR|EACCES|EPERM|ELOOP|ENAMETOOLONG|ERR_INVALID_ARG_VALUE)$/.test(getErrorCode(error)??""))return;throw error}}
function isText(bytes){return(0,import_node_buffer.isUtf8)(bytes)&&!bytes.includes(0)}function readText(file){let bytes=ignoreMissingFile(
()=>(0,import_node_fs.readFileSync)(file));if(bytes&&!isText(bytes))throw new MithraError(`${file} is not UTF-8. Save it\
 as UTF-8.`);return bytes?.toString()}function listDirectory(directory){return statPath(directory)?.isDirectory()?ignoreMissingFile(
()=>(0,import_node_fs.readdirSync)(directory))??[]:[]}function ensureDirectory(directory){(0,import_node_fs.mkdirSync)(directory,
{recursive:!0,mode:448})}function removePath(path){ignoreMissingFile(()=>(0,import_node_fs.lstatSync)(path).isDirectory()?
(0,import_node_fs.rmSync)(path,{recursive:!0}):(0,import_node_fs.unlinkSync)(path))}function getTemporaryPath(path){return(0,import_node_path.join)(
(0,import_node_path.dirname)(path),`.${(0,import_node_path.basename)(path)}.${Math.random().toString(36).slice(2)}.tmp`)}
function writeAtomic(path,content,{durable=!0,mode=420}={}){let file=resolveRealPath(path),temporaryFile=getTemporaryPath(
file);ensureDirectory((0,import_node_path.dirname)(file));try{(0,import_node_fs.writeFileSync)(temporaryFile,content,{flush:durable,
mode:statPath(file)?.mode??mode});let stats=(0,import_node_fs.statSync)(temporaryFile);return(0,import_node_fs.renameSync)(
temporaryFile,file),stats}catch(error){throw removePath(temporaryFile),error}}function resolveRealPath(path){return(statPath(
path)&&ignoreMissingFile(()=>import_node_fs.realpathSync.native(path)))??((0,import_node_path.dirname)(path)===path?path:
(0,import_node_path.join)(resolveRealPath((0,import_node_path.dirname)(path)),(0,import_node_path.basename)(path)))}function isWithin(path,directory){
return path===directory||path.startsWith(directory.endsWith(import_node_path.sep)?directory:directory+import_node_path.sep)}
function getFileFingerprint(file){let stats=statPath(file);return stats?`${stats.ino}:${stats.size}:${stats.mtimeMs}:${stats.
ctimeMs}`:"none"}0&&(module.exports={ensureDirectory,getFileFingerprint,getTemporaryPath,ignoreMissingFile,isText,isWithin,listDirectory,
readText,removePath,resolveRealPath,statPath,writeAtomic});
